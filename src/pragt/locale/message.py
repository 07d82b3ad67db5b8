"""Something to say, kept as a key and values until the reader's language is known."""

from pragt.locale.catalogue import DEFAULT_LANGUAGE, catalogue


class Message:
    """A catalogue key with the values for its placeholders.

    A value may be another `Message`, or a list or tuple, which reads as "a, b and c".
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, language: str = DEFAULT_LANGUAGE) -> str:
        template = catalogue(language)[self.key]
        if not isinstance(template, str):
            template = template["one" if self.values["count"] == 1 else "other"]
        return template.format_map(
            {name: _spell(value, language) for name, value in self.values.items()}
        )

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"


def _spell(value: object, language: str) -> str:
    if isinstance(value, Message):
        return value.text(language)
    if not isinstance(value, list | tuple):
        return str(value)
    words = [_spell(item, language) for item in value]
    if len(words) < 2:
        return "".join(words)
    return Message("list.and", first=", ".join(words[:-1]), last=words[-1]).text(language)
