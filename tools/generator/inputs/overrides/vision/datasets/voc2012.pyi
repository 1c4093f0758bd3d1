from tarfile import TarFile, TarInfo

class VOC2012:
    name2mem: dict[str, TarInfo]
    data_tar: TarFile
    data: list[str]
    labels: list[str]
