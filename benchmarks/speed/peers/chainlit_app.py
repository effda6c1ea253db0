"""Chainlit relaying a model as its manual shows, with a login, and both messages committed."""

import os
import secrets
from collections.abc import Mapping

import asyncpg
import chainlit
from openai import AsyncOpenAI

model = AsyncOpenAI(base_url=os.environ["PEER_MODEL"], api_key="unused")
database: asyncpg.Pool


@chainlit.on_app_startup
async def connect() -> None:
    global database
    host = os.environ["PEER_POSTGRES"]
    database = await asyncpg.create_pool(host=host, user="baton", database="chainlit")
    await database.execute("CREATE TABLE message (content text)")


@chainlit.header_auth_callback
def log_in(headers: Mapping[str, str]) -> chainlit.User | None:
    known = secrets.compare_digest(headers.get("x-secret", ""), os.environ["PEER_SECRET"])
    return chainlit.User(identifier="customer") if known else None


@chainlit.on_message
async def answer(question: chainlit.Message) -> None:
    await database.execute("INSERT INTO message VALUES ($1)", question.content)
    reply = chainlit.Message(content="")
    messages = [{"role": "user", "content": question.content}]
    stream = await model.chat.completions.create(model="fake", messages=messages, stream=True)
    async for part in stream:
        if token := part.choices[0].delta.content:
            await reply.stream_token(token)
    await database.execute("INSERT INTO message VALUES ($1)", reply.content)
    await reply.send()
