# Copy to the tool's home, put its name for TOOLNAME, and run `toolforge jobs load jobs.yaml`.
# Every entry needs a schedule: one without would run as soon as it is loaded.
- name: quality-reports
  # The image has no `wpq` script, and arguments do not reach a Procfile entry.
  command: python -m bot schedule --once --config /data/project/TOOLNAME/wpq.toml
  image: tool-TOOLNAME/tool-TOOLNAME:latest
  schedule: "@hourly" # only what is due runs
  mem: 1Gi # 2Gi or more for the largest projects
  cpu: "1"
  timeout: 14400 # seconds: the budget in wpq.toml, and an hour to score and publish
  mount: all # a built image otherwise sees neither the tool's home nor the dumps
  emails: onfailure
