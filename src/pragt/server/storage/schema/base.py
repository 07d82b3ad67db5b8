"""The one description of the database, to which each module of this package adds its tables."""

from sqlalchemy import MetaData

# A later revision can drop a constraint only if it has the same name in every database.
metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_key",
        "fk": "%(table_name)s_%(column_0_name)s_refers",
        "uq": "%(table_name)s_%(column_0_N_name)s_unique",
        "ix": "%(table_name)s_by_%(column_0_N_name)s",
    }
)
