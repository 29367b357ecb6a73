"""Parts, the manifest, exports and safe writing."""
