class PairwiseDistance:
    p: float
    epsilon: float
