"""The store behind the kubelet's RuntimeClass watch."""

from hollownode.client.protobuf import Encoded


class RuntimeClasses:
    __slots__ = ("handlers",)

    def __init__(self) -> None:
        self.handlers: dict[str, str] = {}
        """By the name of the class."""

    def replace(self, items: list[Encoded]) -> None:
        self.handlers.clear()
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        runtime_class = item.message()
        if deleted:
            self.handlers.pop(runtime_class.metadata.name, None)
        else:
            self.handlers[runtime_class.metadata.name] = runtime_class.handler
