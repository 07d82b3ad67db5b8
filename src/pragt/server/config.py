"""What a host can choose: the address, the data folder and the limits."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import urlsplit

from pragt.bots.hosted import HostedOpponent
from pragt.server.errors import SetupError


@dataclass(frozen=True)
class Limits:
    """Explained in docs/hosting.md. A rate counts by address, and may be spent all at once."""

    body_bytes: int = 131_072
    stored_record_bytes: int = 8_192
    frame_bytes: int = 4_096
    name_characters: int = 40
    chat_characters: int = 300
    requests_per_minute: int = 12_000
    files_per_minute: int = 60_000  # a room of 200 opens its tables in the same moment
    tables_per_minute: int = 120
    records_per_minute: int = 1_200
    bot_moves_per_minute: int = 6_000
    reviews_per_minute: int = 20
    hints_per_minute: int = 120  # and moves in puzzles
    players_per_minute: int = 300  # new ones and new keys: a whole club may arrive at once
    players: int = 100_000  # in the whole server
    review_after_seconds: int = 30  # from a player's game ending until it is reviewed unasked
    tournaments_per_minute: int = 30
    tournament_seats_per_minute: int = 4_000  # in new rounds
    rated_turn_seconds: int = 86_400
    chat_per_minute: int = 30  # by player
    thinking_bots: int = 200  # in the whole server
    reviews_at_once: int = 20  # in the whole server
    sockets_per_address: int = 500
    spectators_per_table: int = 200
    idle_seconds: int = 120
    subscriptions_per_minute: int = 600  # to Web Push, with renewals
    subscriptions_per_person: int = 10
    subscriptions: int = 100_000  # in the whole database
    subscription_days: int = 180  # without a renewal
    request_seconds: int = 30

    @classmethod
    def parse(cls, assignments: Iterable[str]) -> "Limits":
        """The defaults, changed by texts such as `tables_per_minute=500`."""
        names = [limit.name for limit in fields(cls)]
        chosen = {}
        for assignment in assignments:
            name, _, value = assignment.partition("=")
            name, value = name.strip().lower().replace("-", "_"), value.strip().replace("_", "")
            if name not in names:
                raise SetupError("serve.unknown_limit", name=name, names=names)
            if not value.isdecimal() or len(value) > 12 or int(value) < 1:
                raise SetupError("serve.bad_limit", name=name)
            chosen[name] = int(value)
        return cls(**chosen)


@dataclass(frozen=True)
class ServerConfig:
    data: Path
    host: str = "127.0.0.1"
    port: int = 0  # any free one
    public_url: str | None = None  # what browsers see, when a proxy or a DNS name is in front
    trusted_proxies: tuple[str, ...] = ()  # whose X-Forwarded-For to believe, besides loopback
    limits: Limits = field(default_factory=Limits)
    opponents: tuple[HostedOpponent, ...] = ()
    push: bool = True
    push_services: tuple[str, ...] = ()  # the origins to post to, besides the known ones
    cluster: str | None = None  # the address of a Dask scheduler
    metrics: bool = False
    log_level: str = "warning"
    database: str | None = field(
        default=None, repr=False
    )  # PostgreSQL's address, with its password


def parse_public_url(text: str) -> str:
    return parse_origin(text, "serve.bad_public_url")


def parse_origin(text: str, fault: str) -> str:
    """An address spelled as a browser spells its `Origin`. `fault` is the key of the refusal."""
    try:
        url = urlsplit(text.strip())
        port, host = url.port, (url.hostname or "").encode("idna").decode()
    except ValueError:
        raise SetupError(fault, url=text) from None
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    if not usual_port or not host or url.path.strip("/") or url.query or url.username:
        raise SetupError(fault, url=text)
    return web_address(host, None if port == usual_port else port, url.scheme)


def web_address(host: str, port: int | None, scheme: str = "http") -> str:
    bracketed = f"[{host}]" if ":" in host else host
    return f"{scheme}://{bracketed}" + (f":{port}" if port else "")
