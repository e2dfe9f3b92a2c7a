version: 1
extends: gce-realistic
