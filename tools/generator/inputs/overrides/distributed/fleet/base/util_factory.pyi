from paddle.distributed.fleet.utils.fs import FS

class UtilBase:
    fs_client: FS
