class WMT16:
    data: None  # the samples are in `src_ids` and its kind
