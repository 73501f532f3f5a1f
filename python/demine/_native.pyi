VERSION: str
CELL_SYMBOLS: str

def call(name: str, arguments: tuple[object, ...], /) -> tuple[int, str, bytearray, object]: ...
