"""Proofs that one program refines another, and inputs that make an op go a given way."""
