"""Runs a Ray cluster of two nodes on 127.0.0.1 until its input closes.

python tests/ray_nodes.py

It prints the address. A line on its input kills the second node, and it then prints how many are left.
"""

import sys

from ray.cluster_utils import Cluster

NODE = {"num_cpus": 1, "object_store_memory": 10**8, "node_ip_address": "127.0.0.1"}

if __name__ == "__main__":
    cluster = Cluster(True, head_node_args=NODE | {"include_dashboard": False})
    second = cluster.add_node(**NODE)
    print(cluster.address, flush=True)
    for _ in sys.stdin:
        cluster.remove_node(second, allow_graceful=False)
        print(len(cluster.list_all_nodes()), flush=True)
    cluster.shutdown()
