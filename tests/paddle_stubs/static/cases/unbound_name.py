"""Names that a tensor condition binds on some paths only."""

from paddle import Tensor
from paddle.jit import to_static


@to_static(full_graph=True)
def breaks_one_branch(x: Tensor):
    if x.sum() > 0:
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_both_branches(x: Tensor):
    if x.sum() > 0:
        y = x + 1
    else:
        y = x - 1
    return y


@to_static(full_graph=True)
def fine_bound_before(x: Tensor):
    y = x
    if x.sum() > 0:
        y = x + 1
    return y


@to_static(full_graph=True)
def fine_temporary_stays_in_its_branch(x: Tensor):
    if x.sum() > 0:
        step = [x, x + 1]
        x = step[1]
    return x


@to_static(full_graph=True)
def fine_bound_again_before_the_read(x: Tensor):
    if x.sum() > 0:
        y = x + 1
        x = y
    y = x * 2
    return y


@to_static(full_graph=True)
def breaks_elif_without_else(x: Tensor):
    if x.sum() > 0:
        y = x
    elif x.max() < 0:
        y = -x
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_elif_with_else(x: Tensor):
    if x.sum() > 0:
        y = x
    elif x.max() < 0:
        y = -x
    else:
        y = x * 0
    return y


@to_static(full_graph=True)
def breaks_read_under_the_same_condition(x: Tensor):
    if x.sum() > 0:
        y = x + 1
    if x.sum() > 0:
        x = y  # expect: unbound-name
    return x


@to_static(full_graph=True)
def breaks_one_of_two_names(x: Tensor):
    if x.sum() > 0:
        a, b = x, x
    else:
        a = x
    return a + b  # expect: unbound-name


@to_static(full_graph=True)
def breaks_walrus(x: Tensor):
    if x.sum() > 0:
        x = (y := x + 1)
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_walrus_in_the_condition(x: Tensor):
    if (total := x.sum()) > 0:
        x = x + total
    return x * total


@to_static(full_graph=True)
def breaks_augmented(x: Tensor):
    if x.sum() > 0:
        y = x
    y += 1  # expect: unbound-name
    return y


@to_static(full_graph=True)
def breaks_read_by_a_closure(x: Tensor):
    if x.sum() > 0:
        y = x + 1

    def get():
        return y  # expect: unbound-name

    return get()


@to_static(full_graph=True)
def fine_closure_has_its_own_name(x: Tensor):
    if x.sum() > 0:
        y = x + 1
        x = y

    def get(y):
        return y

    return get(x)


@to_static(full_graph=True)
def breaks_read_by_a_comprehension(x: Tensor):
    if x.sum() > 0:
        y = x + 1
    return [y * k for k in (1, 2)]  # expect: unbound-name


@to_static(full_graph=True)
def fine_comprehension_has_its_own_name(x: Tensor):
    if x.sum() > 0:
        y = x + 1
        x = y
    return [y * 2 for y in (x, x)]


@to_static(full_graph=True)
def breaks_read_in_the_next_round(x: Tensor):
    for i in range(3):
        if i > 0:
            x = x + y  # expect: unbound-name
        if x.sum() > 0:
            y = x + 1
    return x


@to_static(full_graph=True)
def fine_temporary_in_a_loop(x: Tensor):
    for _ in range(3):
        if x.sum() > 0:
            y = x + 1
            x = y
    return x


@to_static(full_graph=True)
def fine_first_round_binds(x: Tensor):
    for i, v in enumerate([x, -x]):
        if i == 0 or v.sum() > best.sum():
            best = v
    return best


@to_static(full_graph=True)
def fine_first_round_binds_by_name(x: Tensor):
    for name in sorted("ab"):
        if name == "a":
            best = x
        elif x.sum() > 0:
            best = -x
    return best


@to_static(full_graph=True)
def breaks_after_continue(x: Tensor):
    for _ in range(3):
        if x.sum() > 100:
            continue
        y = x + 1
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_temporary_after_continue(x: Tensor):
    for _ in range(3):
        if x.sum() > 0:
            continue
        y = x + 1
        x = y
    return x


@to_static(full_graph=True)
def fine_first_bound_in_a_while(x: Tensor):
    while x.sum() < 10:
        x = x + 1
        y = x * 2
    return y


@to_static(full_graph=True)
def breaks_one_branch_in_a_while(x: Tensor):
    while x.sum() < 10:
        x = x + 1
        if x.max() > 0:
            y = x * 2
    return y  # expect: unbound-name


@to_static(full_graph=True)
def fine_python_conditions_exclude_each_other(x: Tensor, flag: bool = True):
    if flag:
        if x.sum() > 0:
            y = x + 1
            x = y
    else:
        y = x
    if not flag:
        x = x + y
    return x


@to_static(full_graph=True)
def fine_bound_again_by_a_python_loop(x: Tensor, count: int = 2):
    if x.sum() > 0:
        y = x + 1
        x = y
    for i in range(count):
        y = x * i
    return y


@to_static(full_graph=True)
def breaks_deleted(x: Tensor):
    y = x
    if x.sum() > 0:
        del y  # expect: unbound-name
    return x


@to_static(full_graph=True)
def fine_deleted_afterwards(x: Tensor):
    y = x
    if x.sum() > 0:
        x = y + 1
    del y
    return x


@to_static(full_graph=True)
def breaks_function_defined_in_the_branches(x: Tensor):
    if x.sum() > 0:

        def f(t):
            return t
    else:

        def f(t):
            return -t

    return f(x)  # expect: unbound-name


@to_static(full_graph=True)
def fine_function_used_in_its_branch(x: Tensor):
    if x.sum() > 0:

        def f(t):
            return -t

        x = f(x)
    return x
