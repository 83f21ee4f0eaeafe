"""Spots words that a children's game must never seem to say."""

import re

# Rude wherever they stand in a word.
_FRAGMENTS = "fuck|fuk|shit|bitch|cunt|nigg|whore|slut|porn|dildo|asshole|dickhead|cocksuck"
# Rude only as whole words, since "peacock", "glasses" and "butterfly" are not.
_WORDS = (
    "anal|anus|arse|ass|bastard|bollock|boner|boob|booby|boobie|butt|chink|clit|cock|coon|crap|"
    "crappy|cum|dammit|damn|damned|dick|douche|dyke|fag|faggot|fart|fck|goddamn|gook|hell|hoe|"
    "hooker|horny|kike|nazi|negro|nude|penis|piss|pissed|pissing|poo|poop|prick|pussy|pussies|"
    "rape|raped|retard|retarded|semen|sex|sexy|spic|suck|sucker|tit|titty|titties|turd|twat|"
    "vagina|wank|wanker|wtf"
)
# The recogniser sometimes censors what it hears: "f***", "sh*t", "[ __ ]", "(bleep)".
_CENSORED = r"[a-z]\*+[a-z]+|[a-z]*\*{2,}[a-z]*|_{2,}|\bbleep\b"
_RUDE = re.compile(rf"[a-z]*(?:{_FRAGMENTS})[a-z]*|\b(?:{_WORDS})(?:s|(?<=[sx])es)?\b|{_CENSORED}")


def rude_words(text: str) -> list[str]:
    return _RUDE.findall(text.lower())
