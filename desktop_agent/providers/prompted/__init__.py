"""This package turns tool calls and thinking that a model writes as text into the parts that the loop expects."""
