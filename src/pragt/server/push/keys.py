"""The server's key, by which push services know it, and the keys that a browser brings."""

import base64
import secrets

_AUTH_BYTES = 16


def new_private_key() -> str:
    return secrets.token_urlsafe(32)


def public_key(private_key: str) -> str:
    """In the form that a browser subscribes with."""
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.derive_private_key(int.from_bytes(_decoded(private_key)), ec.SECP256R1())
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point = _decoded(p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return point[0] == 4 and len(_decoded(auth)) == _AUTH_BYTES  # 4 is uncompressed
    except ValueError:
        return False


def _decoded(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
