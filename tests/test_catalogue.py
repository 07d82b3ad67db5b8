"""Both languages say everything, once, with the same placeholders."""

import ast
import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import pragt
from pragt.locale import LANGUAGES, Message, catalogue

SOURCE = Path(pragt.__file__).parent


def forms(template):
    return [template] if isinstance(template, str) else list(template.values())


def placeholders(template):
    fields = (field for form in forms(template) for _, field, _, _ in Formatter().parse(form))
    return {field for field in fields if field is not None}


def literal_messages():
    """Each `Message("key", …)` and `say("key", …)` in the source, with its keywords."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    ast.Name("Message" | "say") | ast.Attribute(attr="_say"),
                    [ast.Constant(key), *_],
                ):
                    yield f"{path.name}:{node.lineno}", key, {word.arg for word in node.keywords}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    keys = Counter()
    for path in (SOURCE / "locale" / language).glob("*.json"):
        pairs = json.loads(path.read_text(encoding="utf-8"), object_pairs_hook=list)
        keys.update(key for key, _ in pairs)
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_is_well_formed(language):
    for key, template in catalogue(language).items():
        assert isinstance(template, str) or template.keys() == {"one", "other"}, key
        assert all(form.strip() for form in forms(template)), key
        assert all(re.fullmatch(r"[a-zA-Z_]\w*", name) for name in placeholders(template)), key


def test_the_languages_have_the_same_keys_and_placeholders():
    english, danish = catalogue("en"), catalogue("da")
    assert english.keys() ^ danish.keys() == set()
    assert [k for k in english if placeholders(english[k]) != placeholders(danish[k])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_source_asks_only_for_messages_that_exist_and_fills_them_in(language):
    uses = list(literal_messages())
    assert len(uses) > 100
    for place, key, given in uses:
        assert key in catalogue(language), place
        template = catalogue(language)[key]
        needed = placeholders(template) | (set() if isinstance(template, str) else {"count"})
        assert None in given or needed <= given, place  # None stands for **values


def test_values_stay_text_and_lists_read_as_prose():
    message = Message("story.shared", names=["{count}", "Bo", "Ida"], count=15)
    assert message.text("da") == "{count}, Bo og Ida deler sejren med 15 point og lige mange kort."
