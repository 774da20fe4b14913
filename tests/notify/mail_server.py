"""An aiosmtpd server on a free loopback port, for the tests of e-mail.

    mail_server.py plain|starttls|smtps PEM_FILE

It prints its port, and then a line of JSON for each login and each message.
Python's own parser reads the messages, so the tests see what a mail program would.
"""

import asyncio
import email.parser
import email.policy
import json
import ssl
import sys
from typing import Any

from aiosmtpd.smtp import SMTP


def report(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def check_login(_mechanism: str, user: bytes, password: bytes) -> bool:
    report(login=user.decode())
    return (user, password) == (b"ops", b"s3cret")


class Handler:
    async def handle_RCPT(self, _server: Any, _session: Any, envelope: Any, address: str, _: Any) -> str:
        if address.startswith("gone@"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        message: Any = email.parser.BytesParser(policy=email.policy.strict).parsebytes(envelope.content)
        report(
            recipients=envelope.rcpt_tos,
            headers={name: str(value) for name, value in message.items()},
            text=message.get_content(),
            longest_line=max(len(line) for line in envelope.content.splitlines()),
            encrypted=server.transport.get_extra_info("ssl_object") is not None,
            authenticated=bool(session.authenticated),
        )
        return "250 OK"


async def serve(mode: str, pem_file: str) -> None:
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(pem_file)

    def connect() -> SMTP:
        # It offers logins without TLS too, so that it is the client which must hold the password back.
        return SMTP(
            Handler(),
            hostname="localhost",
            tls_context=tls if mode == "starttls" else None,
            auth_require_tls=False,
            auth_callback=check_login,
        )

    loop = asyncio.get_running_loop()
    server = await loop.create_server(connect, "127.0.0.1", 0, ssl=tls if mode == "smtps" else None)
    report(port=server.sockets[0].getsockname()[1])
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1], sys.argv[2]))
