"""An engine of Go that passes, with the vices and habits that its arguments name."""

import os
import subprocess
import sys
import time
from pathlib import Path

habits = dict(word.partition("=")[::2] for word in sys.argv[1:])
known = ["boardsize", "clear_board", "komi", "play", "genmove", "quit"]
known += habits.get("knows", "").split(",")
moves = []


def say(text):
    sys.stdout.write(text.replace("\n", "\r\n") if "crlf" in habits else text)
    sys.stdout.flush()


def misbehave(vice):
    print("last words (;B[aa];W[aa])", file=sys.stderr, flush=True)
    if vice == "crash":
        os.abort()
    if vice == "exit":
        sys.exit()
    if vice == "orphan":
        subprocess.Popen(["sleep", habits["mark"]], start_new_session=True)
        os._exit(3)
    if vice == "mute":
        os.close(1)
    if vice == "chatter":
        print("last words\n" * 1_000_000, file=sys.stderr)
    if vice in ("hang", "mute", "chatter"):
        time.sleep(1000)
    while vice == "flood":
        say("= " * 1000)
    while vice == "blanks":
        say("\n" * 1000)
    answers = {"illegal": "= Z99", "garbage": "thinking", "refuse": "? no", "twice": "= A1\n\n= A2"}
    say(answers[vice] + "\n\n")


for line in sys.stdin:
    command, *words = line.split()
    if "log" in habits:
        with Path(habits["log"]).open("a") as log:
            log.write(line)
    if "vice" in habits and command == habits.get("at", "genmove"):
        misbehave(habits["vice"])
    elif command == "list_commands" and "unlisted" not in habits:
        say("= " + "\n".join(known) + "\n\n")
    elif command == "known_command":
        say(f"= {str(words[0] in known).lower()}\n\n")
    elif command not in known:
        say("? unknown command\n\n")
    elif command == "genmove":
        time.sleep(float(habits.get("sleep", 0)))
        say(f"= {moves.pop(0) if moves else 'PASS'}\n\n")
    elif command == "final_score":
        say(f"= {habits['score']}\n\n")
    else:
        moves = habits["plays"].split(",") if command == "komi" and "plays" in habits else moves
        say("=\n\n")
    if command == "quit":
        break
