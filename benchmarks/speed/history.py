"""A shop's past: twenty finished conversations made through the product, then copied.

Each copy is a little older than the one before, and its messages end in two words of their own,
so that searches can be for something common or something rare. 100,000 span 90 days.
"""

import asyncio
from dataclasses import dataclass

from benchmarks.speed.client import ASKING_FOR_A_PERSON, Caller, owner_of
from benchmarks.speed.copies import Database, columns_of, copy_rows, new_uuid
from benchmarks.speed.figures import require
from benchmarks.speed.installation import Baton
from benchmarks.speed.questions import CHINESE_FAQ, ENGLISH_FAQ, questions_in
from tests.support.stack import wait_until

KNOWLEDGE = (ENGLISH_FAQ, CHINESE_FAQ)
ORIGINALS, OPEN = 20, 20
COMPLAINTS = ("外卖洒了一地，我要退款，我要投诉", "The kettle came broken and I demand a refund")
UNANSWERABLE = ("你们老板喜欢哪支球队", "Who painted the ceiling of the Sistine Chapel?")
CHARACTERS = (
    "春夏秋冬东南西北红黄蓝绿金银铜铁山河湖海松竹梅兰桃杏梨枣牛羊马鹿风雨雪霜"
    "江溪泉岛云星月晨琴棋书画笔墨纸砚龙凤鹤燕荷菊桂柳亭台楼阁珠玉翠锦麦稻豆瓜"
)
# The words of copy 2.
RARE_ENGLISH, RARE_CHINESE = "sku2", CHARACTERS[0] + CHARACTERS[2]

TABLES = (
    "tenants_customer",
    "tickets_agenttask",
    "tickets_supplement",
    "handoffs_handoff",
    "handoffs_snapshot",
    "handoffs_summary",
    "consultations_conversation",
    "consultations_attempt",
    "consultations_event",
    "tenants_auditevent",
)
STRIDE = 1000  # More than any table has originals.
NUMBERED = ("id", "ticket_id", "task_id", "handoff_id")
_FIRST = f"substr('{CHARACTERS}', 1 + mod(n / {len(CHARACTERS)}, {len(CHARACTERS)}), 1)"
_SECOND = f"substr('{CHARACTERS}', 1 + mod(n, {len(CHARACTERS)}), 1)"
_WORDS = f"' sku' || n || ' ' || {_FIRST} || {_SECOND}"
_TERMS = f"ARRAY['sku' || n, {_FIRST}, {_SECOND}, {_FIRST} || {_SECOND}]"
CHANGED = {
    "subject": "subject || '-' || n",
    "idempotency_key": "idempotency_key || n",
    "verified": "mod(n, 3) = 0",
    "name": f"CASE WHEN mod(n, 3) = 0 THEN '王' || {_FIRST} || {_SECOND} ELSE '' END",
    "question": f"question || {_WORDS}",
    "terms": f"CASE WHEN terms IS NOT NULL THEN terms || {_TERMS} END",
    "target": (
        f"CASE WHEN target ~ '^T-' THEN 'T-' || substr(target, 3)::int + n * {STRIDE} "
        f"ELSE {new_uuid('target')}::text END"
    ),
}
EVENT_CONTENT = f"CASE WHEN terms IS NULL THEN content ELSE content || {_WORDS} END"


@dataclass
class History:
    baton: Baton
    # A conversation that the owner holds, and its ticket.
    conversation_id: str
    ticket: str
    copies: int = 0

    @classmethod
    def begin(cls, baton: Baton) -> "History":
        asyncio.run(_finished_conversations(baton))
        _wait_for_summaries(baton)
        with baton.connect() as database:
            database.execute("CREATE SCHEMA originals")
            for table in TABLES:
                database.execute(f"CREATE TABLE originals.of_{table} AS TABLE {table}")
                if columns_of(database, table)["id"] != "uuid":
                    # What the product makes from now on is numbered past all copies.
                    database.execute(f"ALTER TABLE {table} ALTER id RESTART WITH 100000000")
        history = cls(baton, *asyncio.run(_open_conversations(baton)))
        _wait_for_summaries(baton)
        return history

    def grow_to(self, conversations: int) -> None:
        last = (conversations - OPEN) // ORIGINALS - 1
        with self.baton.connect() as database:
            # Skips the foreign keys' checks, which would take most of the time.
            database.execute("SET session_replication_role = replica")
            for table in TABLES:
                _copy(database, table, range(last, self.copies, -1))
            database.execute("VACUUM ANALYZE")
            database.execute("CHECKPOINT")
        self.copies = last
        made = self.count("consultations_conversation")
        require(made == conversations, f"{made} conversations instead of {conversations}")

    def count(self, table: str) -> int:
        return self.baton.value(f"SELECT count(*) FROM {table}")


def _copy(database: Database, table: str, numbers: range) -> None:
    changed = CHANGED | ({"content": EVENT_CONTENT} if table == "consultations_event" else {})
    for column, kind in columns_of(database, table).items():
        if kind == "uuid":
            changed[column] = new_uuid(column)
        elif kind == "timestamptz":
            changed[column] = f"{column} - n * interval '26 minutes'"
        elif column in NUMBERED:
            changed[column] = f"{column} + n * {STRIDE}"
    copy_rows(database, table, f"originals.of_{table}", numbers, **changed)


def _wait_for_summaries(baton: Baton) -> None:
    """Copies of work still owed would keep the worker busy for hours."""
    wait_until(lambda: not baton.value("SELECT count(due_at) FROM handoffs_summary"), 300)


async def _finished_conversations(baton: Baton) -> None:
    """A quarter go to a person, and a quarter hold a question that the shop has not answered."""
    faqs = [questions_in(CHINESE_FAQ), questions_in(ENGLISH_FAQ)]
    async with owner_of(baton) as owner:
        for number in range(ORIGINALS):
            kind, language = number % 4, number // 4 % 2
            questions = faqs[language][number : number + 4]
            if kind == 0:
                questions[2:] = [COMPLAINTS[language]]
            elif kind == 1:
                questions.append(UNANSWERABLE[language])
            customer, conversation_id = await owner.new_customer(), None
            for question in questions:
                turn = await customer.ask(question, conversation_id)
                conversation_id = turn.conversation_id
                if turn.done["handoff"]:
                    await _settle(owner, conversation_id, turn.done["handoff"]["task_id"])
                    break
            await customer.post(f"customer/consultations/{conversation_id}/end")


async def _settle(owner: Caller, conversation_id: str, ticket: str) -> None:
    await owner.post(f"sessions/{conversation_id}/claim")
    await owner.post(f"sessions/{conversation_id}/messages", content="Sorry! 马上为您退款。")
    await owner.post(f"tickets/{ticket}/resolve", resolution="Refunded in full.")


async def _open_conversations(baton: Baton) -> tuple[str, str]:
    """Today's queue, of which the owner holds every fourth."""
    async with owner_of(baton) as owner:
        for number in range(1, OPEN + 1):
            customer = await owner.new_customer()
            turn = await customer.ask((*COMPLAINTS, ASKING_FOR_A_PERSON)[number % 3])
            require(turn.done["handoff"], f"not handed off: {turn.done}")
            if number % 4 == 0:
                await owner.post(f"sessions/{turn.conversation_id}/claim")
    return turn.conversation_id, turn.done["handoff"]["task_id"]
