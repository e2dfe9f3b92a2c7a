"""Jobs in the background. Only how long each takes is followed, so one that prints is not understood."""

import math

from hollownode.simulation.shell.process import Process, Run, Wait


def start(process: Process, job: Run) -> None:
    world, exit_code = process.world, 0
    age, window, looping, world.log_window = world.age, world.log_window, world.looping, None
    try:
        while world.age < math.inf:
            world.understood &= isinstance(next(job), Wait)
    except StopIteration as end:
        exit_code = end.value
    process.variables["!"] = pid = str(7 + len(process.jobs) % 1000)
    process.jobs[pid] = world.age, exit_code
    world.age, world.log_window, world.looping = age, window, looping


def wait(process: Process, words: list[str]) -> Run:
    world, named = process.world, [process.jobs[word] for word in words if word in process.jobs]
    world.has_waited = True
    running = [job for job in process.jobs.values() if job[0] >= world.age]
    end, exit_code = (min if "-n" in words else max)(named or running or [(world.age, 0)])
    yield from world.wait(max(0, end - world.age))
    return exit_code if words else 0
