"""The screens of the tab."""
