"""Depth-first search: try every new cell, and walk back from dead ends.

    mazewright mouse FILE --contest --watch -- python3 depth-first.py

It finds a goal anywhere. Its colours are in the right place if it starts at 0,0.
"""
import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west
SENSORS = ["wallFront", "wallRight", "wallBack", "wallLeft"]
TURNS = [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]]


def tell(*words):
    print(*words, flush=True)  # Without the flush, the command would wait in a buffer.


def ask(command):
    tell(command)
    return input()


x, y, heading = 0, 0, 0
visited = {(x, y)}
way_back = []
while ask("getStat best-run-distance") == "-1":
    tell("setText", x, y, len(way_back))
    new_ways = []
    for turn, sensor in enumerate(SENSORS):
        way = (heading + turn) % 4
        if ask(sensor) == "true":
            tell("setWall", x, y, "nesw"[way])
        elif (x + STEPS[way][0], y + STEPS[way][1]) not in visited:
            new_ways.append(way)
    tell("setColor", x, y, "G" if new_ways else "A")
    if new_ways:
        way = new_ways[0]
        way_back.append((way + 2) % 4)
    elif way_back:
        way = way_back.pop()
    else:
        break
    for command in TURNS[(way - heading) % 4] + ["moveForward"]:
        ask(command)
    x, y, heading = x + STEPS[way][0], y + STEPS[way][1], way
    visited.add((x, y))
print("Cells visited:", len(visited), file=sys.stderr)  # The log goes to stderr.
