reversi_module(batch SOURCES answerer.cpp batch_job.cpp USES io skeleton)
