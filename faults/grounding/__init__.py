"""Holding what the agent said and did against its instructions, its tools' results and the caller's words.

From the bottom up: `vocabulary` and `sentences` mark up text; `values`, `dates`, `times` and `codes` read figures out
of it, and `fields` out of JSON; `effects` says what a tool does; `sources` indexes all that the agent was given; and
`record` puts one call together for the detectors. What was supplied is read generously and what is claimed strictly,
so that doubt never becomes a fault.
"""
