"""The set-up screen offers these services by name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preset:
    id: str
    title: str
    protocol: str
    base_url: str
    needs_key: bool = False
    # The page where the user gets a key.
    key_url: str = ""


PRESETS = (
    Preset(
        "anthropic",
        "Anthropic",
        "anthropic",
        "https://api.anthropic.com",
        needs_key=True,
        key_url="https://platform.claude.com/settings/keys",
    ),
    Preset(
        "openai",
        "OpenAI",
        "responses",
        "https://api.openai.com/v1",
        needs_key=True,
        key_url="https://platform.openai.com/api-keys",
    ),
    Preset(
        "gemini",
        "Gemini",
        "chat",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        needs_key=True,
        key_url="https://aistudio.google.com/apikey",
    ),
    Preset(
        "openrouter",
        "OpenRouter",
        "chat",
        "https://openrouter.ai/api/v1",
        needs_key=True,
        key_url="https://openrouter.ai/settings/keys",
    ),
    Preset("ollama", "Ollama", "chat", "http://127.0.0.1:11434/v1"),
    Preset("lmstudio", "LM Studio", "chat", "http://127.0.0.1:1234/v1"),
    Preset("llamacpp", "llama.cpp", "chat", "http://127.0.0.1:8080/v1"),
    Preset("custom", "Custom URL", "chat", ""),
)
