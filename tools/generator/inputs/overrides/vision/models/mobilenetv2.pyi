class MobileNetV2:
    last_channel: int
