"""Indexed search for words, without django.contrib.postgres, which a host need not install."""

from typing import Any

from django.db import models


class Words(models.Func):
    # "simple" stems nothing, so it treats every language alike.
    template = "to_tsvector('simple', %(expressions)s)"
    output_field: "models.TextField[str, str]" = models.TextField()


class HasWords(models.Func):
    template = "(%(expressions)s)"
    arg_joiner = " @@ "
    output_field: "models.BooleanField[bool, bool]" = models.BooleanField()

    def __init__(self, field: str, text: str) -> None:
        query = models.Func(
            models.Value(text), template="plainto_tsquery('simple', %(expressions)s)"
        )
        super().__init__(Words(field), query)


class WordIndex(models.Index):
    def create_sql(self, model: Any, schema_editor: Any, using: str = "", **kwargs: Any) -> Any:
        return super().create_sql(model, schema_editor, using=" USING gin", **kwargs)
