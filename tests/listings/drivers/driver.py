

# Follows a listing. Each line in holds one call's arguments as JSON, and each line out its answer.
import json
import sys

for line in sys.stdin:
    print(json.dumps(solution(*json.loads(line))))
