import json

from magnate.server.codec import encode


def test_a_number_of_any_size_is_written_exactly():
    value = {"name": "Zoë", "amounts": [1, 2**63 - 1, 10**30, -(10**30)]}
    assert json.loads(encode(value)) == value
