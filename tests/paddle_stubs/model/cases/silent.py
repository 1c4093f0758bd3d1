"""Models that run. `breaks_*` give wrong results or do not learn, and `fine_*` look alike and mean what they do."""

# ruff: noqa: RUF012  # INPUTS is read by the tests

import paddle
import paddle.nn.functional as F
from paddle import nn


class Dense(nn.Layer):
    INPUTS = ["float32[batch,4]"]

    def __init__(self):
        super().__init__()
        self.body, self.other, self.head = nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 1)


class Steps(Dense):
    INPUTS = ["float32[batch,length,4]"]


class Regression(Dense):
    INPUTS = ["float32[batch,4]", "float32[batch]"]


class Classification(Dense):
    INPUTS = ["float32[batch,4]", "int64[batch]"]


# Samples that mix


class breaks_mean_is_taken_over_the_batch(Steps):
    def forward(self, x):
        rows = self.body(x.reshape([-1, 4])).reshape(x.shape)
        centre = rows.mean(0)  # samples-mix: `mean` works across axis 0 of float32[2,5,4]
        return self.head(rows - centre)


class breaks_softmax_runs_over_folded_samples(Steps):
    def forward(self, x):
        scores = self.head(x.flatten(0, 1))
        weights = F.softmax(scores, axis=0)  # samples-mix: `softmax`
        return (weights.reshape([x.shape[0], -1, 1]) * x).sum(1)


class breaks_heads_are_split_by_reshape(Steps):
    def forward(self, x):
        parts = self.body(x).reshape([2, x.shape[0], -1, 2])  # samples-mix: use `transpose`
        return parts[0] * parts[1]


class breaks_max_is_indexed_as_a_pair(Steps):
    def forward(self, x):
        peak = self.body(x).max(1)[0]  # samples-mix: not a pair as in torch
        return x.mean(1) + peak


class breaks_attention_is_fed_time_first(nn.Layer):
    INPUTS = ["int64[batch,length]"]

    def __init__(self):
        super().__init__()
        self.words, self.attention = nn.Embedding(9, 4), nn.MultiHeadAttention(4, 2)

    def forward(self, ids):
        x = self.words(ids).transpose([1, 0, 2])
        x = self.attention(x)  # samples-mix: `attention` (MultiHeadAttention) pairs each sample with every other
        return x.mean(0)


class breaks_rows_attend_to_each_other(Dense):
    def forward(self, x):
        scores = self.body(x) @ x.T  # samples-mix: pairs each sample
        return F.softmax(scores) @ x


class breaks_recurrence_runs_along_the_batch(nn.Layer):
    INPUTS = ["float32[batch,5,4]"]

    def __init__(self):
        super().__init__()
        self.memory = nn.LSTM(4, 3, time_major=True)

    def forward(self, x):
        return self.memory(x)[0]  # samples-mix: takes the batch for the time


class breaks_peak_of_the_whole_batch_scales_each_sample(Dense):
    def forward(self, x):
        return (x / x.max() * 255).astype("int64")  # samples-mix: `max`


class breaks_max_is_indexed_and_no_batch_is_left(Steps):
    def forward(self, x):
        peak = self.body(x).max(1)[0]  # samples-mix: the result comes from one sample alone
        return self.head(peak)


class breaks_two_branches_mix(Dense):
    def forward(self, x):
        weights = F.softmax(self.body(x), axis=0)  # samples-mix: `softmax`
        sums = self.other(x).cumsum(0)  # samples-mix: `cumsum`
        return (weights * sums).flip(0)


class breaks_whole_batch_decides_a_branch(Dense):
    def forward(self, x):
        if x.max() > 1:  # samples-mix: `max`
            x = x / 255
        return self.head(x)


class fine_only_the_last_sample_is_kept(Steps):
    def forward(self, x):
        return self.head(x[-1])


class fine_samples_attend_to_a_memory_of_any_size(Dense):
    INPUTS = ["float32[batch,4]", "float32[?,4]"]

    def forward(self, x, memory):
        return F.softmax(self.body(x) @ memory.T) @ memory


class fine_peak_only_steadies_a_softmax(Dense):
    def forward(self, x):
        powers = (self.body(x) - self.body(x).max()).exp()
        return powers / powers.sum(1, keepdim=True)


class fine_each_sample_has_a_loss_against_the_others(Dense):
    def forward(self, x):
        table = self.body(x) @ self.other(x).T
        return F.cross_entropy(table, paddle.arange(x.shape[0]), reduction="none"), table, table.mean()


class fine_result_has_a_part_that_grows_like_the_batch(nn.Layer):
    INPUTS = ["float32[batch,length]"]

    def forward(self, x):
        return x.mean(0)[::3]


class fine_samples_are_folded_and_unfolded(Steps):
    def forward(self, x):
        odd = x.reshape([-1, x.shape[0], 4])
        return self.head(odd).reshape([x.shape[0], -1])


class fine_unnamed_axis_is_centred(Dense):
    INPUTS = ["float32[?,4]"]

    def forward(self, x):
        return self.head(x - x.mean(0))


# An axis of size 1


class breaks_squeeze_takes_the_batch(Dense):
    def forward(self, x):
        scores = self.head(x).squeeze()  # size-one: with a batch of one (float32[1,4]), `squeeze` also removes
        return F.sigmoid(scores)


class breaks_squeeze_takes_an_unnamed_length(Dense):
    INPUTS = ["float32[2,?,4]"]

    def forward(self, x):
        scores = self.head(x).squeeze()  # size-one: and it fails
        return F.softmax(scores, axis=1)


class breaks_second_sample_gives_the_width(Dense):
    def forward(self, x):
        return self.body(x).reshape([-1, x[1].shape[0]])  # size-one: with a batch of one (float32[1,4]), it fails


class fine_squeeze_is_undone(Regression):
    def forward(self, x, target):
        return F.mse_loss(self.head(x).squeeze(), target), self.head(x).squeeze().reshape([-1, 1])


class fine_length_must_be_two_or_more(Steps):
    def forward(self, x):
        return self.head(x[:, 1])


# Dropout


class breaks_dropout_is_made_in_forward(Dense):
    def forward(self, x):
        y = nn.Dropout(0.1)(x)  # eval-dropout: `eval` does not reach this `Dropout`
        return F.adaptive_avg_pool2d(y.cpu().data[:, :, None, None], 1)  # the trace has to follow all of these


class breaks_channels_drop_in_every_mode(nn.Layer):
    INPUTS = ["float32[batch,3,4,4]"]

    def forward(self, x):
        return F.dropout2d(x, 0.01)  # eval-dropout: `dropout2d` does not know the mode


class breaks_path_drops_in_every_mode(Dense):
    def forward(self, x):
        kept = paddle.floor(0.9 + paddle.rand([x.shape[0], 1]))  # eval-dropout: this mask is drawn in every mode
        return x + self.body(x) / 0.9 * kept


class breaks_dropout_hides_no_lost_op(Dense):
    def forward(self, x):
        y = F.dropout(self.body(x), 0.5)  # eval-dropout: pass `training=self.training`
        y.add_(x)  # differs: the exported model gives
        return y


class fine_dropout_is_asked_for(Dense):
    def forward(self, x):
        spoilt = x / 255 * paddle.bernoulli(paddle.full_like(x, 0.7))  # a denoiser's input, which is not scaled up
        return self.head(F.dropout(x, 0.5, training=True) + F.dropout(spoilt, 0.0))


class fine_units_are_sampled(Dense):
    def forward(self, x):
        paddle.rand([3])  # a graph leaves this out, so that the seed does not give it the same draws
        chances = F.sigmoid(self.body(x))
        units = paddle.bernoulli(chances) + paddle.randint(0, 3, [4]).astype("float32") + paddle.randn([4])
        return chances * units, paddle.multinomial(chances), paddle.randperm(5), F.gumbel_softmax(chances)


# NaN


class breaks_logarithm_is_taken_twice(Dense):
    def forward(self, x):
        scores = F.log_softmax(self.body(x))
        return scores.log()  # not-a-number: `log_softmax` has taken the logarithm already


class breaks_mask_hides_a_whole_row(Steps):
    def forward(self, x):
        scores = self.body(x) @ x.transpose([0, 2, 1])
        mask = paddle.triu(paddle.full([x.shape[1], x.shape[1]], float("-inf")))
        return F.softmax(scores + mask) @ x  # not-a-number: a whole row is masked


class breaks_loss_of_training_is_no_number(Dense):
    def forward(self, x):
        scores = self.body(x)
        return (-scores.square() - 1).sqrt().mean() if self.training else scores  # not-a-number: negative values


class fine_inputs_need_a_range_or_an_order(Dense):
    def forward(self, x):
        return self.head(x), (x - 50).log(), (x[:, 2:] - x[:, :2]).sqrt()


class fine_average_is_over_labels_that_are_never_made_up(Classification):
    def forward(self, x, label):
        scores, chosen = self.head(x)[:, 0], (label == 3).astype("float32")
        return scores, (scores * chosen).sum() / chosen.sum(), scores[label == 3].mean()


# The backward pass


class breaks_item_of_a_softmax_is_set(Dense):
    def forward(self, x):
        harmless = self.body(x) * 2
        harmless[:, 1] = 0
        chances = F.softmax(harmless)
        chances[:, 0] = 0  # backward-fails: overwrites a value that the gradient of `softmax` needs
        later = chances + 1
        later[:, 2] = 0
        return later


class breaks_head_of_training_has_another_width(Dense):
    def forward(self, x):
        score = self.head(x)
        return self.other(score) if self.training else score  # backward-fails: `other` (Linear) takes 4 features


class fine_training_needs_labels(Dense):
    def forward(self, x, labels=None):
        return F.cross_entropy(self.body(x), labels) if self.training else self.body(x)


class fine_labels_are_given_and_only_training_uses_them(fine_training_needs_labels):
    INPUTS = ["float32[batch,4]", "int64[batch]"]


class fine_trainer_sets_the_labels(Dense):
    def forward(self, x):
        return F.cross_entropy(self.body(x), self.labels) if self.training else self.body(x)


class breaks_threshold_cuts_a_gate(Dense):
    def forward(self, x):
        normed = F.layer_norm(self.other(x), 4)
        positive = normed * (normed > 0).astype("float32")
        is_open = positive > 0.5  # gradient-cut: `other.bias` and 1 more weight cannot learn
        return self.body(x) * is_open.astype("float32")


class breaks_indices_of_topk_are_the_result(Dense):
    def forward(self, x):
        best = self.body(x).topk(2)[1]  # gradient-cut: `topk`
        return best.astype("float32")


class breaks_guess_is_rounded(Regression):
    def forward(self, x, target):
        guess = self.head(x).round()  # gradient-cut: `round`
        return F.mse_loss(guess[:, 0], target)


class breaks_features_go_through_numpy(Dense):
    def forward(self, x):
        features = self.body(x).numpy()  # gradient-cut: takes the values out of Paddle
        return self.head(paddle.to_tensor(features))


class breaks_features_are_wrapped_again(Dense):
    def forward(self, x):
        return self.head(paddle.to_tensor(self.body(x)))  # gradient-cut: `to_tensor`


class Sign(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        return x.sign()

    @staticmethod
    def backward(ctx, gradient):
        return gradient


class fine_gradient_goes_straight_through(Dense):
    def forward(self, x):
        y, z = self.body(x), self.other(x)
        return self.head(y + (y.round() - y).detach()), Sign.apply(z) * (z > 0).astype("float32")


class fine_teacher_is_cut_off_on_purpose(Dense):
    def forward(self, x):
        with paddle.no_grad():
            labels = self.other(x).argmax(1)
        mask = (self.head(x) > 0).astype("float32")
        mask.stop_gradient = True
        return F.cross_entropy(self.body(x) * (1 + mask), labels)


class fine_score_is_only_logged(Dense):
    def forward(self, x):
        self.logged = self.head(x).mean().item()
        return self.body(x) * 0 + x


class breaks_root_is_hidden_by_where(Dense):
    def forward(self, x):
        y = self.body(x)
        root = paddle.sqrt(y)  # gradient-not-finite: a later `where` or mask hides
        return paddle.where(y > 0, root, y)


class breaks_distance_to_itself_has_no_slope(Steps):
    def forward(self, x):
        points = self.body(x)
        squares = (points.unsqueeze(1) - points.unsqueeze(2)).square().sum(-1)
        roots = (self.head(x) * 0).sqrt()  # gradient-not-finite: `sqrt`
        return squares**0.5 + squares * 2 + roots  # gradient-not-finite: its slope is infinite at zero


class fine_distance_is_between_different_ids(nn.Layer):
    INPUTS = ["int64[batch,2]"]

    def __init__(self):
        super().__init__()
        self.words = nn.Embedding(900, 4)

    def forward(self, pairs):
        return (self.words(pairs[:, 0]) - self.words(pairs[:, 1])).square().sum(1).sqrt()


# Losses


class breaks_column_meets_a_row(Regression):
    def forward(self, x, target):
        return nn.L1Loss()(self.head(x), target)  # loss-broadcasts: float32[2,1] against float32[2]


class breaks_column_meets_a_row_by_hand(Regression):
    def forward(self, x, target):
        errors = target - self.head(x)  # loss-broadcasts: each sample meets the targets of all samples
        return errors.square().mean(1)


class breaks_guess_is_made_a_column(Regression):
    def forward(self, x, target):
        guess = self.body(x).sum(1).reshape([-1, 1])
        return ((guess - target) ** 2).mean()  # loss-broadcasts: float32[2,1] against float32[2]


class breaks_one_target_meets_four_guesses(Dense):
    INPUTS = ["float32[batch,4]", "float32[batch,1]"]

    def forward(self, x, target):
        return nn.MSELoss()(self.body(x), target)  # loss-broadcasts: float32[2,4] against float32[2,1]


class fine_pairs_are_ranked(Regression):
    def forward(self, x, target):
        scores = self.head(x)
        pairs = (scores - scores[:, 0]) * (target[:, None] - target) + (scores[:, 0].unsqueeze(1) - target)
        pairs += scores.square() + target.square()
        return pairs.mean() + F.mse_loss(self.body(x), self.body.bias) + F.l1_loss(scores, paddle.zeros([1]))


class breaks_sigmoid_comes_before_a_loss_with_logits(Regression):
    def forward(self, x, target):
        chances = F.sigmoid(self.head(x)).flatten()
        return nn.BCEWithLogitsLoss()(chances, target)  # squashed-twice: gets the probabilities of `sigmoid`


class breaks_softmax_by_hand_comes_before_cross_entropy(Classification):
    def forward(self, x, label):
        powers = self.body(x).exp()
        return F.cross_entropy(powers / powers.sum(1, keepdim=True), label)  # squashed-twice: `use_softmax=False`


class breaks_average_of_sigmoids_is_resized(Dense):
    INPUTS = ["float32[batch,1,4,4]", "float32[batch,1,8,8]"]

    def forward(self, x, mask):
        chances = F.interpolate((F.sigmoid(self.body(x)) + F.sigmoid(self.other(x))) / 2, scale_factor=2)
        return F.binary_cross_entropy_with_logits(chances, mask)  # squashed-twice: `sigmoid`


class fine_probabilities_go_where_they_belong(Classification):
    def forward(self, x, label):
        scores, teacher = self.body(x), F.softmax(self.other(x)).detach()
        declared = F.cross_entropy(F.softmax(scores), label, use_softmax=False)
        soft = F.cross_entropy(scores, teacher, soft_label=True) + F.cross_entropy(F.log_softmax(scores), label)
        joined = paddle.concat([F.sigmoid(self.head(x)), scores], axis=1)
        soft += F.cross_entropy(joined, label) + F.cross_entropy(30 * F.sigmoid(scores), label)
        return declared + soft + F.binary_cross_entropy(F.sigmoid(scores), teacher)


# Others


class breaks_by_returning_nothing(Dense):
    def forward(self, x):  # no-result: it returns None
        self.head(x)


class breaks_weight_of_a_sample_runs_along_the_length(Dense):
    INPUTS = ["float32[?,?,4]", "float32[?]"]

    def forward(self, x, weight):
        return self.head(x)[:, :, 0] * weight  # tied-axes: give both one name


class breaks_in_three_independent_ways(Classification):
    def forward(self, x, label):
        x = F.dropout(x, 0.1)  # eval-dropout: dropout acts
        scores = F.softmax(self.body(x), axis=0)  # samples-mix: `softmax`
        return F.cross_entropy(scores, label, reduction="none")  # squashed-twice: takes logits
