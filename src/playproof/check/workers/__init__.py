"""Spreading a check's runs over threads, processes or machines."""
