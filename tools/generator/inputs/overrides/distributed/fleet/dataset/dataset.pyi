class InMemoryDataset:
    gen_uni_feasigns: bool
    local_shard_num: int
