"""Tastes, in Mem0 on Milvus."""
