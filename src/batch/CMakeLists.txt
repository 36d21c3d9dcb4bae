reversi_module(batch SOURCES batch_job.cpp USES bulk io skeleton)
