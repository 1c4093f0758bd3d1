class Categorical:
    name: str
