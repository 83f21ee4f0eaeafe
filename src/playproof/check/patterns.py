"""The catalogue of patterns, each with the advice that a finding gives. See docs/patterns.md."""

PATTERNS = {
    "risk-for-reward": "Pay for timing or choice, and give the mindless input a visible cost.",
    "cooldown": "Refuse, or void, an input that comes too soon after the last.",
    "per-target-cap": "Mark an opportunity as consumed when it scores, until an explicit reset.",
    "earned-score": "Award points for an opportunity that the game offered, never for an input.",
    "safe-state-no-score": "Stop the score, and drop the multiplier, while the player is safe.",
    "resource-drain": "Make the action spend a resource, and stop it when that runs out.",
    "score-cap": "Cap the score, or its rate, of any play that can go on for ever; or make it end.",
    "skill-gated-combo": "Advance the combo only where the skill event is emitted.",
    "entity-cap": "Remove entities that are spent or out of range, and limit how many may live.",
    "fair-opening": "Bound the random draw itself, so that no seed breaks the design's assumption.",
    "visible-readout": "Keep the rule's state on screen, and let it move before the consequence.",
    "visible-rule": "Replace detection of an input pattern with a rule that the player can see.",
    "resolve-conflict": "Drop or reword one of the promises; no code can keep both.",
    "state-guard": "Enforce the rule in the one place that changes this state.",
}
