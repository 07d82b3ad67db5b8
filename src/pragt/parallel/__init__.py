"""Work on several cores or machines, in processes that never outlive their parent."""

from pragt.parallel.cluster import Cluster, ClusterFailed, checked_address
from pragt.parallel.cores import core_count
from pragt.parallel.job_pool import JobPool, open_job_pool
from pragt.parallel.priority import give_way
from pragt.parallel.process_pool import ProcessPool
from pragt.parallel.side_process import run_aside

__all__ = [
    "Cluster",
    "ClusterFailed",
    "JobPool",
    "ProcessPool",
    "checked_address",
    "core_count",
    "give_way",
    "open_job_pool",
    "run_aside",
]
