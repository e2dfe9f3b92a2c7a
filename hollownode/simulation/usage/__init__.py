"""What containers, pods and nodes use. It is worked out when asked for; only limit crossings have timers."""
