"""Internal. The CSI sidecars of a fleet's drivers: the provisioner, the attacher and the resizer."""
