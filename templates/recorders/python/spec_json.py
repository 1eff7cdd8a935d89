"""JSON without the module `json`, which imports `re` and so adds half to the start-up time of a process."""

import sys


class ScannerOptions:
    strict = True
    parse_int = int
    parse_float = parse_constant = float

    def __getattr__(self, hook_name):
        return None


if sys.version_info >= (3, 12):
    from _json import encode_basestring_ascii, make_encoder, make_scanner

    encode_chunks = make_encoder(None, None, encode_basestring_ascii, None, ":", ",", False, False, False)

    def parse_json(text):
        return make_scanner(ScannerOptions())(text, 0)[0]

    def format_json(value):
        return "".join(encode_chunks(value, 0))

else:
    from json import dumps as format_json
    from json import loads as parse_json
