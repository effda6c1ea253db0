import hashlib

from hypothesis import given
from hypothesis import strategies as st

from tickets.keys import fingerprint, handoff_key

# Few letters and likely separators, so that different requests often join into the same text.
text = st.text("a1|:\0\1退", max_size=3)
contexts = st.dictionaries(text, text, max_size=4)


def test_the_handoff_key_is_the_published_one():
    assert handoff_key("tenant-a", "conversation-1", "attempt-1") == (
        "handoff:v1:fcb9a839cf766fad963531a9e6d513078f9ecd856aee4a3ad03e306f6ad95f15"
    )


def test_the_fingerprint_prefixes_each_part_with_its_length_in_bytes():
    spelled_out = (
        b"\0\0\0\6caseId\0\0\0\1c\0\0\0\x09objective\0\0\0\3\xe9\x80\x80"
        b"\0\0\0\x0fbusinessContext\0\0\0\0011\0\0\0\1k\0\0\0\0"
    )
    assert fingerprint("c", "退", {"k": ""}) == hashlib.sha256(spelled_out).hexdigest()


@given(contexts, st.data())
def test_the_order_of_entries_does_not_matter(context, data):
    shuffled = dict(data.draw(st.permutations(list(context.items()))))
    assert fingerprint("c", "o", shuffled) == fingerprint("c", "o", context)


@given(st.text("a1|:\0\1退", min_size=1, max_size=8))
def test_no_two_ways_of_cutting_one_text_into_fields_collide(whole):
    ends = range(len(whole) + 1)
    cuts = [(whole[:i], whole[i:j], whole[j:]) for i in ends for j in ends if i <= j]
    assert len({handoff_key(*cut) for cut in cuts}) == len(cuts)
    assert len({fingerprint(a, b, {c: ""}) for a, b, c in cuts}) == len(cuts)
    assert len({fingerprint("", a, {b: c}) for a, b, c in cuts}) == len(cuts)


@given(st.tuples(text, text, contexts), st.tuples(text, text, contexts))
def test_only_equal_requests_share_a_fingerprint(one, other):
    assert (fingerprint(*one) == fingerprint(*other)) == (one == other)
