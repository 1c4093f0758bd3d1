from paddle.distributed.fleet.recompute.recompute import recompute as recompute
