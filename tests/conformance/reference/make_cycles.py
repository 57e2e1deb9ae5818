#!/usr/bin/env python3
"""Writes small random cases for record_cycle.py, one folder each.

    make_cycles.py FOLDER --count 200 --seed 1

They mix groups, priorities, floors, ceilings, limits, preemption and partitionable slots. Every slot has its own
KFlops and every submitter its own priority, so that no result rests on a tie.
"""
import argparse
import random
from pathlib import Path

NOW = 1798761600
DOMAIN = "example.org"
FLAGS = ["NEGOTIATOR_CONSIDER_PREEMPTION", "NEGOTIATOR_USE_SLOT_WEIGHTS", "NEGOTIATOR_USE_WEIGHTED_DEMAND",
         "NEGOTIATOR_ALLOW_QUOTA_OVERSUBSCRIPTION", "NEGOTIATOR_STRICT_ENFORCE_QUOTA", "NEGOTIATOR_MATCHLIST_CACHING",
         "PREEMPTION_REQUIREMENTS_STABLE", "PREEMPTION_RANK_STABLE", "SCHEDD_ENABLE_PER_USER_MATCH_LIMITS"]
SETTINGS = {
    "NEGOTIATOR_PRE_JOB_RANK": ["Cpus", "0", "Memory - 1000 * Cpus", "Fast * 10", "RemoteOwner =?= undefined"],
    "PREEMPTION_REQUIREMENTS": ["RemoteUserPrio > 1.2 * SubmitterUserPrio", "true", "RemoteUserResourcesInUse > 2",
                                "SubmitterGroupResourcesInUse < SubmitterGroupQuota && RemoteGroupResourcesInUse > RemoteGroupQuota",
                                "RemoteUserResourcesInUse > SubmitterUserResourcesInUse + 1"],
    "MAX_CONCURRENT_UPLOADS_PER_USER": ["3", "7"],
    "CONCURRENCY_LIMIT_DEFAULT": ["2", "5"],
    "DB_LIMIT": ["1", "3", "6"],
}
RARE_SETTINGS = {
    "GROUP_QUOTA_ROUND_ROBIN_RATE": ["1", "2.5"], "GROUP_QUOTA_MAX_ALLOCATION_ROUNDS": ["1", "5"],
    "GROUP_SORT_EXPR": ["-GroupQuota", "GroupResourcesAllocated", "size(AccountingGroup)"],
    "NEGOTIATOR_DEPTH_FIRST": ["true"], "NEGOTIATOR_IGNORE_USER_PRIORITIES": ["true"], "GROUP_AUTOREGROUP": ["true"],
    "NEGOTIATOR_SLOT_POOLSIZE_CONSTRAINT": ["Memory > 2048"], "NEGOTIATOR_SLOT_CONSTRAINT": ["KFlops % 7 != 0"],
    "NEGOTIATOR_JOB_CONSTRAINT": ["ProcId % 3 != 1"], "PRIORITY_HALFLIFE": ["600"], "SLOT_WEIGHT": ["Cpus * 2"],
}


def configuration(r, groups):
    lines = [f"UID_DOMAIN = {DOMAIN}", "NEGOTIATOR_POST_JOB_RANK = KFlops"]
    lines += [f"{knob} = false" for knob in FLAGS if r.random() < 0.15]
    for table, chance in (SETTINGS, 0.4), (RARE_SETTINGS, 0.08):
        lines += [f"{knob} = {r.choice(values)}" for knob, values in table.items() if r.random() < chance]
    if groups:
        lines += [f"GROUP_NAMES = {', '.join(groups)}", f"GROUP_ACCEPT_SURPLUS = {r.choice(['true', 'false'])}"]
    for group in groups:
        lines.append(r.choice([f"GROUP_QUOTA_{group} = {r.randrange(14)}",
                               f"GROUP_QUOTA_DYNAMIC_{group} = {r.choice([0.1, 0.25, 0.3, 0.5, 0.66, 0.9])}"]))
        for knob, value, chance in ("ACCEPT_SURPLUS", r.choice(["true", "false"]), 0.3), ("AUTOREGROUP", "true", 0.05):
            if r.random() < chance:
                lines.append(f"GROUP_{knob}_{group} = {value}")
    return "\n".join(lines) + "\n"


def slot(r, number, kind, flops):
    host = f"node{number:02}.{DOMAIN}"
    ad = {"MyType": '"Machine"', "Name": f'"slot1@{host}"', "Machine": f'"{host}"', "SlotID": 1, "State": '"Unclaimed"',
          "Activity": '"Idle"', "Cpus": r.choice([1, 1, 1, 2, 4]), "Memory": r.choice([2048, 4096, 8192]), "Disk": 10000000,
          "KFlops": flops, "SlotWeight": "Cpus", "CurrentRank": "0.0", "Requirements": "START && WithinResourceLimits",
          "Rank": r.choice(["0.0"] * 5 + ['TARGET.Owner == "bob"']),
          "Start": r.choice(["true"] * 6 + ['TARGET.Owner != "alice"', "TARGET.RequestCpus > 1"]),
          "WithinResourceLimits": "TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory"}
    if r.random() < 0.4:
        ad["Fast"] = "true"
    if kind != "static":
        ad |= {"PartitionableSlot": "true", "SlotType": '"Partitionable"', "Cpus": r.choice([2, 4, 6, 8]), "Memory": 16384,
               "MachineResources": '"Cpus Memory Disk Swap"'}
    if kind == "policy":
        ad |= {"NumClaims": r.choice([2, ad["Cpus"]]), "ConsumptionCpus": "quantize(target.RequestCpus,{ 1 })",
               "ConsumptionMemory": "quantize(target.RequestMemory,{ 128 })", "ConsumptionDisk": "1024"}
    return ad


def job(r, cluster, owner, group):
    ad = {"ClusterId": cluster, "ProcId": 0, "JobStatus": 1, "JobUniverse": 5, "JobPrio": r.choice([0, 0, 0, 5]),
          "Owner": f'"{owner}"', "User": f'"{owner}@{DOMAIN}"', "QDate": NOW - 1000, "ServerTime": NOW,
          "RequestCpus": r.choice([1, 1, 1, 2]), "RequestMemory": r.choice([1000, 1000, 3000, 6000]), "RequestDisk": 1024,
          "Rank": r.choice(["0.0", "0.0", "TARGET.Memory", "TARGET.Fast"]),
          "Requirements": r.choice(["TARGET.Memory >= RequestMemory"] * 5 + ["TARGET.Fast", "TARGET.Nothing"])}
    if group:
        ad["AccountingGroup"] = f'"{group}.{owner}"'
    if r.random() < 0.2:
        ad["ConcurrencyLimits"] = r.choice(['"db"', '"db:2"', '"db,net.a"', '"net.a:0.5"'])
    return ad


def case(r):
    groups = r.choice([[], [], ["a", "b"], ["a", "b", "c"], ["a", "a.x", "a.y", "b"], ["a", "a.x", "b", "b.y", "b.y.z"]])
    owners = r.sample(["alice", "bob", "carol", "dave", "erin", "frank"], r.randint(2, 6))
    people = [(owner, r.choice(groups * 3 + [None])) for owner in owners]
    kinds = r.choice([["static"], ["static"], ["static", "plain"], ["static", "policy"], ["policy"]])
    slots = [slot(r, n, r.choice(kinds), flops) for n, flops in enumerate(r.sample(range(1000, 9000), r.randint(4, 30)))]
    jobs, busy = [], r.choice([0, 0.3, 0.7])
    for ad in slots:
        if "PartitionableSlot" not in ad and r.random() < busy:
            owner, group = r.choice(people)
            running = job(r, len(jobs) + 1, owner, group) | {"JobStatus": 2, "RemoteHost": ad["Name"]}
            jobs.append(running)
            ad |= {"State": '"Claimed"', "Activity": '"Busy"', "RemoteUser": running["User"], "RemoteOwner": running["User"],
                   "TotalJobRunTime": r.randrange(9000)}
            ad |= {"AccountingGroup": f'"{group}.{owner}@{DOMAIN}"'} if group else {}
            ad |= {name: running[name] for name in ["ConcurrencyLimits"] if name in running}
    for owner, group in people:
        for _ in range(r.choice([1, 1, 2, 3])):
            first = job(r, len(jobs) + 1, owner, group)
            jobs += [first | {"ProcId": proc} for proc in range(r.choice([1, 3, 8, 25]))]
    updated = NOW - r.choice([0, 0, 500])
    accounts = [{"Name": f'"{group + "." if group else ""}{owner}@{DOMAIN}"', "IsAccountingGroup": "false", "LastUpdate": updated,
                 "PriorityFactor": 1000.0, "Priority": float(priority), "WeightedResourcesUsed": float(r.randrange(4)),
                 "Ceiling": r.choice([-1] * 6 + [2, 5]), "Floor": r.choice([0] * 6 + [2, 4])}
                for (owner, group), priority in zip(people, r.sample(range(900, 9000), len(people)))]
    return configuration(r, groups), {"machines": slots, "jobs": jobs, "userprio": accounts}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for number in range(arguments.count):
        folder = arguments.folder / f"random-{arguments.seed}-{number:03}"
        folder.mkdir(parents=True, exist_ok=True)
        config, dumps = case(random.Random(f"{arguments.seed} {number}"))
        (folder / "condor_config").write_text(config)
        for name, ads in dumps.items():
            (folder / f"{name}.ads").write_text("".join(
                "".join(f"{key} = {ad[key]}\n" for key in sorted(ad, key=str.lower)) + "\n" for ad in ads))


if __name__ == "__main__":
    main()
