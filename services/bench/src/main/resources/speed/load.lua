-- Arguments: a file of requests (method, path and body, separated by tabs), the status and the text that every
-- answer must have, how often it must have the text, and "once" to send each request one time and then exit.
local requests, sent, status, marker, times, once = {}, 0
right, wrong = 0, 0

function init(args)
  for line in io.lines(args[1]) do
    local method, path, body = line:match("^([^\t]*)\t([^\t]*)\t(.*)$")
    requests[#requests + 1] = wrk.format(method, path, nil, body ~= "" and body or nil)
  end
  status, marker, times, once = tonumber(args[2]), args[3], tonumber(args[4]), args[5] == "once"
  -- wrk calls request() one time to check it, and sends nothing.
  sent = -1
  -- Parks each connection when nothing is left to send. It costs a timer for every request, so other runs go without.
  if once then
    local granted = 0
    function delay()
      granted = granted + 1
      return granted > #requests and 3600000 or 0
    end
  end
end

function request()
  sent = sent + 1
  return requests[(math.max(sent, 1) - 1) % #requests + 1]
end

local function holds(body)
  local at = 0
  for _ = 1, times do
    at = body:find(marker, at + 1, true)
    if not at then return false end
  end
  return true
end

function response(got, _, body)
  if got == status and holds(body) then right = right + 1 else wrong = wrong + 1 end
  if once and right + wrong == #requests then
    print(string.format("RESULT %d %d 0 0 0", right, wrong))
    os.exit(0)
  end
end

local thread
function setup(each) thread = each end

function done(summary, latency)
  local lost = summary.errors.connect + summary.errors.read + summary.errors.write + summary.errors.timeout
  print(string.format("RESULT %d %d %d %d %d", thread:get("right"), thread:get("wrong") + lost, summary.duration,
    latency:percentile(50), latency:percentile(99)))
end
