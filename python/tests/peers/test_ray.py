"""Ray gives the right samples, and tries no address beyond loopback while it does."""

import ipaddress
import os
import re
import subprocess
import sys
from pathlib import Path

import flipko

# Runs the words after it in a network namespace that has loopback alone.
ISOLATE = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
TRACE = ["-f", "--seccomp-bpf", "-qq", "-s0", "-e", "trace=connect,sendto,sendmsg,sendmmsg"]


def isolation():
    """`ISOLATE`, or nothing where the system allows no namespaces."""
    probe = subprocess.run([*ISOLATE, "true"], capture_output=True, check=False)
    return ISOLATE if probe.returncode == 0 else []


def quiet_environment(home):
    # Even with usage statistics off, Ray asks the clouds' metadata services which of them it runs
    # on, unless this file describes its cluster: see its `get_cluster_config_to_report`.
    home.mkdir()
    (home / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    return os.environ | {
        "HOME": str(home),
        "RAY_USAGE_STATS_ENABLED": "0",
        # On Linux too, this stops Ray from looking for the machine's outward address.
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }


def addresses(trace):
    """The IP addresses in strace's output, with IPv4 inside IPv6 as plain IPv4."""
    found = re.findall(r'(?:inet_addr\(|inet_pton\(AF_INET6, )"(?:::ffff:)?([^"]+)"', trace)
    return set(map(ipaddress.ip_address, found))


def beyond_loopback(trace):
    return sorted(str(address) for address in addresses(trace) if not address.is_loopback)


def test_an_outside_address_is_seen_in_a_trace():
    trace = """
        7 connect(3, {sa_family=AF_INET, sin_addr=inet_addr("192.0.2.1")}, 16) = -1 ENETUNREACH
        7 connect(3, {sa_family=AF_INET6, inet_pton(AF_INET6, "2001:db8::1", &sin6_addr)}, 28)
        8 connect(4, {sa_family=AF_INET6, inet_pton(AF_INET6, "::ffff:127.0.0.1", &sin6_addr)}, 28)
    """
    assert beyond_loopback(trace) == ["192.0.2.1", "2001:db8::1"]


def test_ray_gives_the_samples_of_one_process_on_loopback(root, strace, tmp_path):
    games = tmp_path / "games"
    games.mkdir()
    (games / "notes").write_text("not a record")
    for index, record in enumerate(flipko.read(root / "examples/games.sgf")):
        flipko.write(games / f"{index}.sgf", record)

    log = tmp_path / "trace"
    job = [sys.executable, Path(__file__).with_name("ray_job.py"), games]
    command = [*isolation(), strace, *TRACE, "-o", log, *job]
    subprocess.run(command, env=quiet_environment(tmp_path / "home"), check=True, timeout=600)

    trace = log.read_text()
    assert addresses(trace), "the trace holds not even Ray's own connections"
    assert beyond_loopback(trace) == []
