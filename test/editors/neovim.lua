-- Edits the open manifest through Neovim's own client, and prints what a user would see as JSON.
local function wait_until(description, condition)
  assert(vim.wait(60000, condition, 10), 'timeout while waiting for ' .. description)
end

local function request(method, line, column)
  vim.api.nvim_win_set_cursor(0, { line, column })
  local responses = assert(vim.lsp.buf_request_sync(0, method, vim.lsp.util.make_position_params(0, 'utf-16'), 60000))
  return select(2, next(responses)).result
end

local function run_session()
  local result = {}
  wait_until('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
  local diagnostic = vim.diagnostic.get(0)[1]
  result.diagnostic = { message = diagnostic.message, line = diagnostic.lnum + 1, column = diagnostic.col }

  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  vim.lsp.buf.code_action({ apply = true })
  wait_until('the quick fix', function() return #vim.diagnostic.get(0) == 0 end)
  result.fixedLine = vim.api.nvim_get_current_line()

  result.hover = request('textDocument/hover', 5, 3).contents.value
  result.definition = request('textDocument/definition', 5, 3).uri
  vim.api.nvim_buf_set_lines(0, -1, -1, false, { '  no' })
  result.completions = vim.tbl_map(function(item) return item.label end, request('textDocument/completion', 7, 3))
  return result
end

local is_ok, result = pcall(run_session)
io.stdout:write(vim.json.encode(is_ok and result or { error = result }))
vim.cmd('qall!')
