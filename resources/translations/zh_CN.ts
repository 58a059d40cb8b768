<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en"><context><name>app</name>
<message><source>&amp;Chat</source><translation>对话(&amp;C)</translation></message>
<message><source>&amp;Edit</source><translation>编辑(&amp;E)</translation></message>
<message><source>&amp;File</source><translation>文件(&amp;F)</translation></message>
<message><source>&amp;Help</source><translation>帮助(&amp;H)</translation></message>
<message><source>&amp;View</source><translation>视图(&amp;V)</translation></message>
<message><source>(hidden)</source><translation>（已隐藏）</translation></message>
<message><source>(the first {count})</source><translation>（前 {count} 个）</translation></message>
<message numerus="yes"><source>({n} more notes)</source><translation><numerusform>（还有 {n} 条说明）</numerusform></translation></message>
<message><source>1 of {waiting}</source><translation>第 1 项，共 {waiting} 项</translation></message>
<message><source>A cap ended the turn.</source><translation>本轮因达到上限而结束。</translation></message>
<message><source>A command changed the instructions in {names}</source><translation>有命令更改了 {names} 中的指令</translation></message>
<message><source>A command wrote these words, and they may have come from a file or a page. If you do not want them, undo that turn or take them out of the file.</source><translation>这些文字由命令写入，可能来自某个文件或网页。如果不需要，请撤销那一轮，或从文件中删去。</translation></message>
<message numerus="yes"><source>A deleted chat is kept for {n} days.</source><translation><numerusform>已删除的对话会保留 {n} 天。</numerusform></translation></message>
<message><source>A file is open in another program. Close it, then Retry.</source><translation>有文件已在其他程序中打开。请关闭后点击“重试”。</translation></message>
<message><source>A message can have at most {limit} characters.</source><translation>一条消息最多可有 {limit} 个字符。</translation></message>
<message><source>A move changes nothing inside.</source><translation>移动不会改变内容。</translation></message>
<message><source>A new chat starts from here, and this one stays as it is. Both work on the same files.</source><translation>将从这里开始一个新对话，当前对话保持不变。两者使用相同的文件。</translation></message>
<message><source>A new language holds from the next start. The translations are machine-made.</source><translation>新语言将在下次启动时生效。译文由机器生成。</translation></message>
<message><source>A persona gives a chat its prompt, model and tools. Pick one under the message box.</source><translation>角色决定对话的提示词、模型和工具。可在消息框下方选择。</translation></message>
<message><source>A program on this computer</source><translation>本机上的程序</translation></message>
<message><source>A sub-agent asks to</source><translation>子智能体请求</translation></message>
<message><source>A turn is all that the agent does for one message. Only the last request can go over a cap on cost.</source><translation>一轮是指智能体为一条消息所做的全部工作。只有最后一次请求可能超出费用上限。</translation></message>
<message><source>A web address</source><translation>网址</translation></message>
<message><source>A webhook is a tool that sends its arguments to a URL, once you approve.</source><translation>Webhook 是一种工具，经你批准后会将参数发送到某个 URL。</translation></message>
<message><source>API key</source><translation>API 密钥</translation></message>
<message><source>About Desktop Agent</source><translation>关于 Desktop Agent</translation></message>
<message><source>About you, in all chats</source><translation>关于你，适用于所有对话</translation></message>
<message><source>About {used} of the model's {window} tokens are in use</source><translation>模型的 {window} 个词元中已使用约 {used} 个</translation></message>
<message><source>About {used} of {window} tokens in use</source><translation>已使用约 {used} 个词元，共 {window} 个</translation></message>
<message><source>Accept</source><translation>接受</translation></message>
<message><source>Active from the start</source><translation>一开始即启用</translation></message>
<message><source>Activity</source><translation>活动</translation></message>
<message><source>Actual size</source><translation>实际大小</translation></message>
<message><source>Add</source><translation>添加</translation></message>
<message><source>Add a connection</source><translation>添加连接</translation></message>
<message><source>Add a folder of documents</source><translation>添加文档文件夹</translation></message>
<message><source>Add a folder of skills</source><translation>添加技能文件夹</translation></message>
<message><source>Add a header</source><translation>添加请求头</translation></message>
<message><source>Add a parameter</source><translation>添加参数</translation></message>
<message><source>Add a server</source><translation>添加服务器</translation></message>
<message><source>Add a skill</source><translation>添加技能</translation></message>
<message><source>Add a webhook</source><translation>添加 Webhook</translation></message>
<message><source>Add folder…</source><translation>添加文件夹…</translation></message>
<message><source>Add price</source><translation>添加价格</translation></message>
<message><source>Added</source><translation>已添加</translation></message>
<message><source>Added folder</source><translation>已添加的文件夹</translation></message>
<message><source>Address</source><translation>地址</translation></message>
<message><source>Add…</source><translation>添加…</translation></message>
<message><source>After</source><translation>更改后</translation></message>
<message><source>After this many requests to the model, the agent sums up and offers to go on.</source><translation>向模型发出这么多次请求后，智能体会作总结并询问是否继续。</translation></message>
<message><source>All files (*)</source><translation>所有文件 (*)</translation></message>
<message><source>All tools</source><translation>所有工具</translation></message>
<message><source>Allow</source><translation>允许</translation></message>
<message><source>Allow for this turn</source><translation>本轮允许</translation></message>
<message><source>Allowed hosts</source><translation>允许的主机</translation></message>
<message><source>Also undo the changes to files since then</source><translation>同时撤销此后对文件的更改</translation></message>
<message><source>Always</source><translation>始终</translation></message>
<message><source>Always allow in this folder: {rule}</source><translation>在此文件夹中始终允许：{rule}</translation></message>
<message><source>Appearance</source><translation>外观</translation></message>
<message><source>Approval needed</source><translation>需要批准</translation></message>
<message><source>Arguments</source><translation>参数</translation></message>
<message><source>As input</source><translation>同输入</translation></message>
<message><source>Ask first</source><translation>先询问</translation></message>
<message><source>Ask, or give it a job</source><translation>提问，或交给它一项任务</translation></message>
<message><source>Assistant</source><translation>助手</translation></message>
<message><source>At {percent}%, the model sums up the earlier part of the chat and goes on from the summary. The chat itself loses nothing, and the model can look things up in it.</source><translation>用量达到 {percent}% 时，模型会总结对话的前半部分，并根据摘要继续。对话本身不会丢失内容，模型仍可在其中查找。</translation></message>
<message><source>Attach files</source><translation>附加文件</translation></message>
<message><source>Attach files…</source><translation>附加文件…</translation></message>
<message><source>Attachments</source><translation>附件</translation></message>
<message><source>Auto</source><translation>自动</translation></message>
<message><source>Back</source><translation>返回</translation></message>
<message><source>Background commands</source><translation>后台命令</translation></message>
<message><source>Before</source><translation>更改前</translation></message>
<message><source>Brave key</source><translation>Brave 密钥</translation></message>
<message><source>Bring back</source><translation>恢复</translation></message>
<message><source>Built in</source><translation>内置</translation></message>
<message><source>Cache read</source><translation>缓存读取</translation></message>
<message><source>Cache write</source><translation>缓存写入</translation></message>
<message><source>Call {webhook}</source><translation>调用 {webhook}</translation></message>
<message><source>Calling {host}…</source><translation>正在调用 {host}…</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Cancelled. What has arrived is kept.</source><translation>已取消。已下载的部分会保留。</translation></message>
<message><source>Cap the cost of a day</source><translation>限制每日费用</translation></message>
<message><source>Cap the cost of a turn</source><translation>限制每轮费用</translation></message>
<message><source>Cap the messages in a day</source><translation>限制每日消息数</translation></message>
<message><source>Cap the requests to the model in a turn</source><translation>限制每轮向模型发出的请求数</translation></message>
<message><source>Cell</source><translation>单元格</translation></message>
<message><source>Change files</source><translation>更改文件</translation></message>
<message><source>Change files in {folder}</source><translation>更改 {folder} 中的文件</translation></message>
<message><source>Change model…</source><translation>更换模型…</translation></message>
<message><source>Change price</source><translation>更改价格</translation></message>
<message><source>Changed</source><translation>已更改</translation></message>
<message><source>Changed cells of {path}</source><translation>{path} 中更改的单元格</translation></message>
<message><source>Changed files</source><translation>已更改的文件</translation></message>
<message><source>Changed instructions</source><translation>已更改的指令</translation></message>
<message><source>Changed: {files}. If they stay as they are, the model is told.</source><translation>已更改：{files}。如果保持现状，会告知模型。</translation></message>
<message><source>Changes</source><translation>更改</translation></message>
<message><source>Changes have to wait until the turn has ended.</source><translation>需等本轮结束后才能更改。</translation></message>
<message><source>Changes to {path}</source><translation>对 {path} 的更改</translation></message>
<message><source>Chat</source><translation>对话</translation></message>
<message><source>Chats</source><translation>对话</translation></message>
<message><source>Check the sample values: {error}</source><translation>请检查示例值：{error}</translation></message>
<message><source>Checkpoints use {size}.</source><translation>检查点占用 {size}。</translation></message>
<message><source>Choices</source><translation>可选值</translation></message>
<message><source>Choose a folder</source><translation>选择文件夹</translation></message>
<message><source>Choose a folder for the agent to work in, or just ask a question.</source><translation>为智能体选择一个工作文件夹，或直接提问。</translation></message>
<message><source>Choose a folder…</source><translation>选择文件夹…</translation></message>
<message><source>Choose a model</source><translation>选择模型</translation></message>
<message><source>Choose a model, or type its name</source><translation>选择模型，或输入名称</translation></message>
<message><source>Choose a model. Test connection lists them.</source><translation>请选择模型。“测试连接”会列出模型。</translation></message>
<message><source>Choose a variable</source><translation>选择变量</translation></message>
<message><source>Choose an mcpServers file</source><translation>选择 mcpServers 文件</translation></message>
<message><source>Choose the folder to work in</source><translation>选择工作文件夹</translation></message>
<message><source>Choose the model that this price is for.</source><translation>请选择此价格对应的模型。</translation></message>
<message><source>Choose the model…</source><translation>选择模型…</translation></message>
<message><source>Choose the permission mode…</source><translation>选择权限模式…</translation></message>
<message><source>Choose the persona…</source><translation>选择角色…</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Close (Esc)</source><translation>关闭 (Esc)</translation></message>
<message><source>Close the details</source><translation>关闭详情</translation></message>
<message><source>Close window</source><translation>关闭窗口</translation></message>
<message><source>Closing tries once more; if that fails, the end of it is lost.</source><translation>关闭时会再试一次；如果失败，末尾部分将丢失。</translation></message>
<message><source>Command</source><translation>命令</translation></message>
<message><source>Command line</source><translation>命令行</translation></message>
<message><source>Command palette</source><translation>命令面板</translation></message>
<message><source>Command palette…</source><translation>命令面板…</translation></message>
<message><source>Commands</source><translation>命令</translation></message>
<message><source>Commands and shortcuts…</source><translation>命令和快捷键…</translation></message>
<message><source>Commands get the variable {name}</source><translation>命令可获得变量 {name}</translation></message>
<message><source>Compact now</source><translation>立即压缩</translation></message>
<message><source>Connected</source><translation>已连接</translation></message>
<message><source>Connected.</source><translation>已连接。</translation></message>
<message><source>Connections</source><translation>连接</translation></message>
<message><source>Context</source><translation>上下文</translation></message>
<message><source>Context: {share} full</source><translation>上下文：已用 {share}</translation></message>
<message><source>Context…</source><translation>上下文…</translation></message>
<message><source>Continue</source><translation>继续</translation></message>
<message><source>Conversation</source><translation>对话</translation></message>
<message><source>Copied</source><translation>已复制</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
<message><source>Copy diagnostics</source><translation>复制诊断信息</translation></message>
<message><source>Copy message</source><translation>复制消息</translation></message>
<message><source>Copy the error</source><translation>复制错误信息</translation></message>
<message><source>Cost caps miss requests whose price is unknown. You can add a price below.</source><translation>费用上限不计入价格未知的请求。可在下方添加价格。</translation></message>
<message><source>Create</source><translation>创建</translation></message>
<message><source>Created</source><translation>已创建</translation></message>
<message><source>Created. To try it, type /{name} in a chat.</source><translation>已创建。在对话中输入 /{name} 即可试用。</translation></message>
<message><source>Cut</source><translation>剪切</translation></message>
<message><source>Dark</source><translation>深色</translation></message>
<message><source>Dark theme</source><translation>深色主题</translation></message>
<message><source>Decline</source><translation>拒绝</translation></message>
<message><source>Declined</source><translation>已拒绝</translation></message>
<message><source>Default mode</source><translation>默认模式</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete all checkpoints</source><translation>删除所有检查点</translation></message>
<message><source>Delete all checkpoints…</source><translation>删除所有检查点…</translation></message>
<message><source>Delete all memories</source><translation>删除所有记忆</translation></message>
<message><source>Delete all…</source><translation>全部删除…</translation></message>
<message><source>Delete the app's copy of llama.cpp? Choosing a model here installs the newest one.</source><translation>删除本应用的 llama.cpp 副本？在此选择模型时会安装最新版本。</translation></message>
<message><source>Delete the persona</source><translation>删除角色</translation></message>
<message><source>Delete the webhook</source><translation>删除 Webhook</translation></message>
<message><source>Delete this chat</source><translation>删除此对话</translation></message>
<message><source>Delete {name} and free {size}? It can be downloaded again.</source><translation>删除 {name} 并释放 {size}？之后可以重新下载。</translation></message>
<message><source>Deleted</source><translation>已删除</translation></message>
<message><source>Deleted chats</source><translation>已删除的对话</translation></message>
<message><source>Deleted chats…</source><translation>已删除的对话…</translation></message>
<message><source>Deleted {name}.</source><translation>已删除 {name}。</translation></message>
<message numerus="yes"><source>Deleted “{title}”. It is kept for {n} days.</source><translation><numerusform>已删除“{title}”。它会保留 {n} 天。</numerusform></translation></message>
<message><source>Deleted: {when}</source><translation>删除时间：{when}</translation></message>
<message><source>Delete…</source><translation>删除…</translation></message>
<message><source>Description</source><translation>描述</translation></message>
<message><source>Desktop Agent could not start ({kind}). Your chats and files are untouched. The log in {folder} says where it failed; installing the app again may help.</source><translation>Desktop Agent 无法启动（{kind}）。你的对话和文件未受影响。{folder} 中的日志记录了出错位置；重新安装应用可能有帮助。</translation></message>
<message><source>Diagnostics</source><translation>诊断信息</translation></message>
<message><source>Diff</source><translation>差异</translation></message>
<message><source>Discard</source><translation>丢弃</translation></message>
<message><source>Dismiss</source><translation>关闭</translation></message>
<message><source>Don't ask before tools that it marks read-only</source><translation>使用其标记为只读的工具前不询问</translation></message>
<message><source>Done</source><translation>已完成</translation></message>
<message><source>Download</source><translation>下载</translation></message>
<message><source>Downloads {size} from {source}, under the {licence} licence.</source><translation>将从 {source} 下载 {size}，采用 {licence} 许可证。</translation></message>
<message><source>Duplicate</source><translation>创建副本</translation></message>
<message><source>Each choice of {name} must be {expected}.</source><translation>{name} 的每个可选值都必须是{expected}。</translation></message>
<message><source>Each tool that the agent uses shows here, with what it was given and returned.</source><translation>智能体使用的每个工具及其输入和返回内容都会显示在这里。</translation></message>
<message><source>Earlier match (Enter)</source><translation>上一个匹配项 (Enter)</translation></message>
<message><source>Edit</source><translation>编辑</translation></message>
<message><source>Edit and resend</source><translation>编辑并重新发送</translation></message>
<message><source>Edit the last message…</source><translation>编辑上一条消息…</translation></message>
<message><source>Edit the message</source><translation>编辑消息</translation></message>
<message><source>Edit {name}</source><translation>编辑 {name}</translation></message>
<message><source>Ended</source><translation>已结束</translation></message>
<message><source>Ended with exit code {code}</source><translation>已结束，退出码 {code}</translation></message>
<message><source>Enter both the input and the output price. They can be 0.</source><translation>请同时填写输入和输出价格，可以为 0。</translation></message>
<message><source>Enter queues a message · Ctrl+Enter interrupts</source><translation>Enter 将消息排队 · Ctrl+Enter 打断</translation></message>
<message><source>Enter the name of the variable, such as MY_API_KEY, and not the key itself.</source><translation>请输入变量名（如 MY_API_KEY），而不是密钥本身。</translation></message>
<message><source>Enter the server's address, starting with http:// or https://.</source><translation>请输入以 http:// 或 https:// 开头的服务器地址。</translation></message>
<message><source>Enter the value of {header}. It will be sent only to {origin}.</source><translation>请输入 {header} 的值。它只会发送到 {origin}。</translation></message>
<message><source>Erase</source><translation>清除</translation></message>
<message><source>Erase now</source><translation>立即清除</translation></message>
<message><source>Erase the chat</source><translation>清除对话</translation></message>
<message><source>Erase “{title}”? It cannot be brought back.</source><translation>彻底清除“{title}”？之后将无法恢复。</translation></message>
<message><source>Explain how this project is organised and how to run it</source><translation>说明这个项目的结构以及如何运行</translation></message>
<message><source>Export as JSON…</source><translation>导出为 JSON…</translation></message>
<message><source>Export as Markdown…</source><translation>导出为 Markdown…</translation></message>
<message><source>Export the chat</source><translation>导出对话</translation></message>
<message><source>Exported as {file}.</source><translation>已导出为 {file}。</translation></message>
<message><source>Failed</source><translation>失败</translation></message>
<message><source>Fetch any page of {site}</source><translation>获取 {site} 的任何页面</translation></message>
<message><source>Files</source><translation>文件</translation></message>
<message><source>Files that were not read in full</source><translation>未完整读取的文件</translation></message>
<message><source>Find a file</source><translation>查找文件</translation></message>
<message><source>Find duplicate files</source><translation>查找重复的文件</translation></message>
<message><source>Find in this chat</source><translation>在此对话中查找</translation></message>
<message><source>Find in this chat…</source><translation>在此对话中查找…</translation></message>
<message><source>Find next</source><translation>查找下一个</translation></message>
<message><source>Find previous</source><translation>查找上一个</translation></message>
<message><source>Finished</source><translation>已完成</translation></message>
<message><source>Finished.</source><translation>已完成。</translation></message>
<message><source>Fold or unfold the plan</source><translation>折叠或展开计划</translation></message>
<message><source>Folder</source><translation>文件夹</translation></message>
<message><source>Folders in the knowledge base</source><translation>知识库中的文件夹</translation></message>
<message><source>Folders left out</source><translation>排除的文件夹</translation></message>
<message><source>Follow the system</source><translation>跟随系统</translation></message>
<message><source>For Anthropic and OpenAI. Each search is a paid request to the chat’s model, and counts towards your caps. To try it, ask for a search in a chat.</source><translation>适用于 Anthropic 和 OpenAI。每次搜索都是对对话模型的付费请求，并计入你的上限。要试用，请在对话中要求搜索。</translation></message>
<message><source>Forget</source><translation>清除</translation></message>
<message><source>Fork</source><translation>创建分支</translation></message>
<message><source>Fork from here</source><translation>从这里创建分支</translation></message>
<message><source>Fork this chat</source><translation>为此对话创建分支</translation></message>
<message><source>Found by comparing the folder before and after a command, so this includes anything you saved meanwhile.</source><translation>通过比较命令运行前后的文件夹得出，因此也包含你在此期间保存的内容。</translation></message>
<message><source>Found on this computer</source><translation>在本机找到</translation></message>
<message><source>Free</source><translation>免费</translation></message>
<message><source>Free software under the MIT licence. It uses Qt under the LGPL. It has no telemetry.</source><translation>采用 MIT 许可证的自由软件。依据 LGPL 使用 Qt。不含遥测。</translation></message>
<message><source>From another program's mcpServers file</source><translation>从其他程序的 mcpServers 文件导入</translation></message>
<message><source>From {source}, for this run only.</source><translation>来自 {source}，仅限本次运行。</translation></message>
<message><source>Full screen</source><translation>全屏</translation></message>
<message><source>GGUF models (*.gguf)</source><translation>GGUF 模型 (*.gguf)</translation></message>
<message><source>Get a key</source><translation>获取密钥</translation></message>
<message><source>Give commands a variable</source><translation>向命令提供变量</translation></message>
<message><source>Go to the message box</source><translation>转到消息框</translation></message>
<message><source>Header's name</source><translation>请求头名称</translation></message>
<message><source>Headers</source><translation>请求头</translation></message>
<message><source>Headers are kept in the keyring. If the server wants you to sign in, you can once it is saved.</source><translation>请求头保存在密钥环中。如果服务器要求登录，保存后即可登录。</translation></message>
<message><source>I closed it. Try again.</source><translation>我已关闭它，请重试。</translation></message>
<message><source>Ignore</source><translation>忽略</translation></message>
<message><source>Ignored workspace</source><translation>已忽略的工作区</translation></message>
<message><source>Image:</source><translation>图片：</translation></message>
<message><source>Import and start</source><translation>导入并启动</translation></message>
<message><source>Import…</source><translation>导入…</translation></message>
<message><source>In the background</source><translation>后台</translation></message>
<message><source>In the title</source><translation>在标题中</translation></message>
<message><source>In the workspace</source><translation>工作区中</translation></message>
<message><source>Indexing</source><translation>正在建立索引</translation></message>
<message><source>Input</source><translation>输入</translation></message>
<message><source>Install folder…</source><translation>安装文件夹…</translation></message>
<message><source>Install skills</source><translation>安装技能</translation></message>
<message><source>Install zip…</source><translation>安装 zip…</translation></message>
<message><source>Installed {names}.</source><translation>已安装 {names}。</translation></message>
<message><source>Installing…</source><translation>正在安装…</translation></message>
<message><source>Instructions</source><translation>指令</translation></message>
<message><source>It is kept in memory, and saved as soon as that is possible. Keep the app open.</source><translation>内容暂存在内存中，一旦可以就会保存。请保持应用打开。</translation></message>
<message><source>It lists no models, so type a name.</source><translation>它没有列出模型，请输入名称。</translation></message>
<message><source>It needs about {needed} of memory, and this computer has {memory}. It may be very slow or fail. Press Use to try it.</source><translation>它需要约 {needed} 内存，而本机有 {memory}。可能很慢或失败。点击“使用”可尝试。</translation></message>
<message numerus="yes"><source>It offers {n} models.</source><translation><numerusform>它提供 {n} 个模型。</numerusform></translation></message>
<message numerus="yes"><source>It works: {n} results, starting with “{first}”.</source><translation><numerusform>可以使用：共 {n} 条结果，第一条是“{first}”。</numerusform></translation></message>
<message><source>Its settings.yml must list json under search.formats.</source><translation>其 settings.yml 必须在 search.formats 下列出 json。</translation></message>
<message><source>Jump to the end</source><translation>跳到末尾</translation></message>
<message><source>Keep checkpoints, so that changes can be undone</source><translation>保留检查点，以便撤销更改</translation></message>
<message><source>Keep for</source><translation>保留时间</translation></message>
<message><source>Key</source><translation>密钥</translation></message>
<message><source>Keys go to your system's keyring, never into a file.</source><translation>密钥保存在系统的密钥环中，绝不写入文件。</translation></message>
<message><source>Kind</source><translation>类型</translation></message>
<message><source>Language</source><translation>语言</translation></message>
<message><source>Largest file</source><translation>最大文件</translation></message>
<message><source>Lasting approvals</source><translation>长期授权</translation></message>
<message><source>Later match (Shift+Enter)</source><translation>下一个匹配项 (Shift+Enter)</translation></message>
<message><source>Leave the user name and password out of the address, which is saved as plain text.</source><translation>地址以明文保存，请勿在其中包含用户名和密码。</translation></message>
<message><source>Leaves this computer</source><translation>会离开本机</translation></message>
<message><source>Left out {problem}</source><translation>已跳过 {problem}</translation></message>
<message><source>Let the model give each chat a title</source><translation>让模型为每个对话生成标题</translation></message>
<message><source>Light</source><translation>浅色</translation></message>
<message><source>Light theme</source><translation>浅色主题</translation></message>
<message><source>Line {number}</source><translation>第 {number} 行</translation></message>
<message><source>Line {number} of {field} needs a name, “{sign}” and a whole value.</source><translation>{field}的第 {number} 行需要名称、“{sign}”和完整的值。</translation></message>
<message><source>List</source><translation>列表</translation></message>
<message><source>List the files that changed this week</source><translation>列出本周更改过的文件</translation></message>
<message><source>Local models…</source><translation>本地模型…</translation></message>
<message><source>Local server</source><translation>本地服务器</translation></message>
<message><source>Log</source><translation>日志</translation></message>
<message><source>Looking up {title}</source><translation>正在查询 {title}</translation></message>
<message><source>MB</source><translation>MB</translation></message>
<message><source>MCP servers</source><translation>MCP 服务器</translation></message>
<message><source>Make a spreadsheet for a monthly budget</source><translation>制作一份月度预算表格</translation></message>
<message><source>Make a table of the PDFs with each one's date and subject</source><translation>把这些 PDF 的日期和主题整理成表格</translation></message>
<message><source>Manage connections…</source><translation>管理连接…</translation></message>
<message><source>Manage personas…</source><translation>管理角色…</translation></message>
<message><source>May or may not have run</source><translation>不确定是否已运行</translation></message>
<message><source>Memories</source><translation>记忆</translation></message>
<message><source>Memory</source><translation>记忆</translation></message>
<message><source>Memory for all chats</source><translation>所有对话的记忆</translation></message>
<message><source>Memory for the folder {name}</source><translation>文件夹 {name} 的记忆</translation></message>
<message><source>Message</source><translation>消息</translation></message>
<message><source>Message actions</source><translation>消息操作</translation></message>
<message><source>Model</source><translation>模型</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>Models found on this computer</source><translation>在本机找到的模型</translation></message>
<message><source>Models to run on this computer</source><translation>可在本机运行的模型</translation></message>
<message><source>Most files in a folder</source><translation>文件夹内文件数上限</translation></message>
<message><source>Moved from {source}</source><translation>从 {source} 移来</translation></message>
<message><source>Name</source><translation>名称</translation></message>
<message><source>Name, such as Authorization</source><translation>名称，如 Authorization</translation></message>
<message><source>Needs a key for the Brave Search API, which is kept in your system’s keyring.</source><translation>需要 Brave Search API 密钥，密钥保存在系统的密钥环中。</translation></message>
<message><source>Needs no key. A query goes to several engines, such as DuckDuckGo and Wikipedia, which may turn it away.</source><translation>无需密钥。查询会发送给 DuckDuckGo、维基百科等多个引擎，它们可能会拒绝。</translation></message>
<message><source>Needs sign-in</source><translation>需要登录</translation></message>
<message><source>Needs {memory_gb} GB of memory</source><translation>需要 {memory_gb} GB 内存</translation></message>
<message><source>New</source><translation>新建</translation></message>
<message><source>New chat</source><translation>新对话</translation></message>
<message><source>New persona</source><translation>新角色</translation></message>
<message><source>New server</source><translation>新服务器</translation></message>
<message><source>New skill</source><translation>新技能</translation></message>
<message><source>New…</source><translation>新建…</translation></message>
<message><source>Next chat</source><translation>下一个对话</translation></message>
<message><source>Next pane</source><translation>下一个窗格</translation></message>
<message><source>No arguments</source><translation>无参数</translation></message>
<message><source>No browser could be opened.</source><translation>无法打开浏览器。</translation></message>
<message><source>No folder</source><translation>无文件夹</translation></message>
<message><source>No folder has been added yet.</source><translation>尚未添加文件夹。</translation></message>
<message><source>No folder has been opened yet</source><translation>尚未打开任何文件夹</translation></message>
<message><source>No key and no account. Your chats stay here.</source><translation>无需密钥和账户。你的对话留在本机。</translation></message>
<message><source>No matches</source><translation>没有匹配项</translation></message>
<message><source>No results for “{query}”.</source><translation>没有“{query}”的结果。</translation></message>
<message><source>No sandbox</source><translation>无沙盒</translation></message>
<message><source>No servers yet. An MCP server gives the agent more tools. It asks you before it uses one.</source><translation>还没有服务器。MCP 服务器为智能体提供更多工具。智能体使用前会先询问你。</translation></message>
<message><source>No text changes.</source><translation>文本没有更改。</translation></message>
<message><source>Not allowed</source><translation>不允许</translation></message>
<message><source>Not every file is indexed yet.</source><translation>部分文件尚未建立索引。</translation></message>
<message><source>Not loaded</source><translation>未加载</translation></message>
<message><source>Not now</source><translation>以后再说</translation></message>
<message><source>Not run</source><translation>未运行</translation></message>
<message><source>Not saved</source><translation>未保存</translation></message>
<message><source>Not saved: {wrong}. Give single names or addresses, with no * or range.</source><translation>未保存：{wrong}。请填写单个名称或地址，不要使用 * 或范围。</translation></message>
<message><source>Not started</source><translation>未开始</translation></message>
<message><source>Nothing has been downloaded.</source><translation>尚未下载任何内容。</translation></message>
<message><source>Nothing has been summed up yet.</source><translation>尚未总结任何内容。</translation></message>
<message><source>Nothing is allowed for good. What you choose under “Always” in an approval is listed here.</source><translation>没有长期授权。你在批准时于“始终”下选择的内容会列在这里。</translation></message>
<message><source>Nothing is remembered here yet. Ask the agent to remember something, or write it below.</source><translation>这里还没有记忆。可以让智能体记住某件事，或在下方写下。</translation></message>
<message><source>Nothing matches.</source><translation>没有匹配项。</translation></message>
<message><source>Nothing was found.</source><translation>未找到任何内容。</translation></message>
<message><source>Nothing was summed up.</source><translation>未总结任何内容。</translation></message>
<message><source>Now using {model}.</source><translation>现在使用 {model}。</translation></message>
<message><source>Number</source><translation>数字</translation></message>
<message><source>Off</source><translation>已关闭</translation></message>
<message><source>Older</source><translation>更早</translation></message>
<message><source>On disk: {engine} for llama.cpp.</source><translation>磁盘占用：llama.cpp {engine}。</translation></message>
<message><source>On disk: {models} for downloaded models and {engine} for llama.cpp.</source><translation>磁盘占用：已下载的模型 {models}，llama.cpp {engine}。</translation></message>
<message><source>On disk: {models} for downloaded models.</source><translation>磁盘占用：已下载的模型 {models}。</translation></message>
<message><source>On this computer</source><translation>仅在本机</translation></message>
<message><source>Only if the server needs one</source><translation>仅在服务器需要时填写</translation></message>
<message><source>Only these: a, b (optional)</source><translation>仅限这些：a, b（可选）</translation></message>
<message><source>Open</source><translation>打开</translation></message>
<message><source>Open its SKILL.md in your editor</source><translation>在编辑器中打开其 SKILL.md</translation></message>
<message><source>Open settings</source><translation>打开设置</translation></message>
<message><source>Open the file</source><translation>打开文件</translation></message>
<message><source>Optional, one a line: {example}</source><translation>可选，每行一个：{example}</translation></message>
<message><source>Or connect a provider</source><translation>或连接提供商</translation></message>
<message><source>Other folders of skills</source><translation>其他技能文件夹</translation></message>
<message><source>Other tools</source><translation>其他工具</translation></message>
<message><source>Other tools by name, with commas between</source><translation>其他工具的名称，用逗号分隔</translation></message>
<message><source>Output</source><translation>输出</translation></message>
<message><source>Output of the background command</source><translation>后台命令的输出</translation></message>
<message><source>Packed skills (*.zip *.skill)</source><translation>技能包 (*.zip *.skill)</translation></message>
<message><source>Parameter's description</source><translation>参数描述</translation></message>
<message><source>Parameter's name</source><translation>参数名称</translation></message>
<message><source>Parameters</source><translation>参数</translation></message>
<message><source>Passages found</source><translation>找到的段落</translation></message>
<message><source>Paste</source><translation>粘贴</translation></message>
<message><source>Paste a key to replace the one given before</source><translation>粘贴密钥以替换之前的密钥</translation></message>
<message><source>Paste a key to save or replace it</source><translation>粘贴密钥以保存或替换</translation></message>
<message><source>Paste your key</source><translation>粘贴你的密钥</translation></message>
<message><source>Pasted text ({size})</source><translation>粘贴的文本（{size}）</translation></message>
<message><source>Paused before it was finished</source><translation>在完成前暂停</translation></message>
<message><source>Permissions</source><translation>权限</translation></message>
<message><source>Persona</source><translation>角色</translation></message>
<message><source>Personas</source><translation>角色</translation></message>
<message><source>Pick a GGUF file…</source><translation>选择 GGUF 文件…</translation></message>
<message><source>Pick a model</source><translation>选择模型</translation></message>
<message><source>Pin</source><translation>置顶</translation></message>
<message><source>Pin or unpin this chat</source><translation>置顶或取消置顶此对话</translation></message>
<message><source>Pinned</source><translation>已置顶</translation></message>
<message><source>Plan: {done} of {total} done</source><translation>计划：已完成 {done} / {total}</translation></message>
<message><source>Preparing to use {tool}…</source><translation>正在准备使用 {tool}…</translation></message>
<message><source>Previous 30 days</source><translation>过去 30 天</translation></message>
<message><source>Previous 7 days</source><translation>过去 7 天</translation></message>
<message><source>Previous chat</source><translation>上一个对话</translation></message>
<message><source>Previous pane</source><translation>上一个窗格</translation></message>
<message><source>Programs run as you, outside the sandbox. Import only those that you trust.</source><translation>程序会以你的身份在沙盒外运行。请只导入你信任的程序。</translation></message>
<message><source>Prompt</source><translation>提示词</translation></message>
<message><source>Proposals</source><translation>建议</translation></message>
<message><source>Propose memories and skills when a chat goes idle</source><translation>对话空闲时提出记忆和技能建议</translation></message>
<message><source>Proposed skill</source><translation>建议的技能</translation></message>
<message><source>Protocol</source><translation>协议</translation></message>
<message><source>Provider</source><translation>提供商</translation></message>
<message><source>Public search engines</source><translation>公共搜索引擎</translation></message>
<message><source>Queued</source><translation>已排队</translation></message>
<message><source>Quit</source><translation>退出</translation></message>
<message><source>Raise the cap…</source><translation>提高上限…</translation></message>
<message><source>Read files in {folder}</source><translation>读取 {folder} 中的文件</translation></message>
<message><source>Read new and changed files</source><translation>读取新增和已更改的文件</translation></message>
<message><source>Read only</source><translation>只读</translation></message>
<message><source>Read or correct</source><translation>阅读或更正</translation></message>
<message><source>Read the key from an environment variable</source><translation>从环境变量读取密钥</translation></message>
<message><source>Read the whole skill before you accept it</source><translation>接受前请通读整个技能</translation></message>
<message><source>Reading the attachments…</source><translation>正在读取附件…</translation></message>
<message><source>Reading {name}</source><translation>正在读取 {name}</translation></message>
<message><source>Read…</source><translation>阅读…</translation></message>
<message><source>Reason for declining</source><translation>拒绝的理由</translation></message>
<message><source>Reason, if you decline (the agent reads it)</source><translation>拒绝的理由（智能体会看到）</translation></message>
<message><source>Reasoning</source><translation>推理过程</translation></message>
<message><source>Reconnect</source><translation>重新连接</translation></message>
<message><source>Redo</source><translation>重做</translation></message>
<message><source>Redo all</source><translation>全部重做</translation></message>
<message><source>Redo the undone changes</source><translation>重做已撤销的更改</translation></message>
<message><source>Redo this file</source><translation>重做此文件</translation></message>
<message><source>Redo this folder</source><translation>重做此文件夹</translation></message>
<message><source>Redo typing</source><translation>重做输入</translation></message>
<message><source>Redoing…</source><translation>正在重做…</translation></message>
<message><source>Remembered about you: {memory}</source><translation>已记住关于你的事：{memory}</translation></message>
<message><source>Remembered for this folder: {memory}</source><translation>已为此文件夹记住：{memory}</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Remove all</source><translation>全部移除</translation></message>
<message><source>Remove llama.cpp</source><translation>移除 llama.cpp</translation></message>
<message><source>Remove the model</source><translation>移除模型</translation></message>
<message><source>Remove the server</source><translation>移除服务器</translation></message>
<message><source>Remove this header</source><translation>移除此请求头</translation></message>
<message><source>Remove this parameter</source><translation>移除此参数</translation></message>
<message><source>Remove {name}</source><translation>移除 {name}</translation></message>
<message><source>Remove {name}, with its secrets, its sign-in and what you allowed it for good?</source><translation>移除 {name} 及其机密、登录状态和长期授权？</translation></message>
<message><source>Removed {name} from the list. The file is still there.</source><translation>已从列表中移除 {name}。文件仍然保留。</translation></message>
<message><source>Removed {name}.</source><translation>已移除 {name}。</translation></message>
<message><source>Removed {title}.</source><translation>已移除 {title}。</translation></message>
<message><source>Rename</source><translation>重命名</translation></message>
<message><source>Rename the chat</source><translation>重命名对话</translation></message>
<message><source>Rename this chat…</source><translation>重命名此对话…</translation></message>
<message><source>Rename…</source><translation>重命名…</translation></message>
<message><source>Replace my changes too</source><translation>同时覆盖我的更改</translation></message>
<message><source>Reply: {text}</source><translation>回复：{text}</translation></message>
<message><source>Required</source><translation>必填</translation></message>
<message><source>Reset</source><translation>重置</translation></message>
<message><source>Reset the persona</source><translation>重置角色</translation></message>
<message><source>Reset…</source><translation>重置…</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Retry</source><translation>重试</translation></message>
<message><source>Retry from here</source><translation>从这里重试</translation></message>
<message><source>Retry the last message</source><translation>重试上一条消息</translation></message>
<message><source>Review</source><translation>查看</translation></message>
<message><source>Review the last changes…</source><translation>查看最近的更改…</translation></message>
<message><source>Review the waiting approval</source><translation>查看待批准的请求</translation></message>
<message><source>Review…</source><translation>查看…</translation></message>
<message><source>Run a command</source><translation>运行命令</translation></message>
<message><source>Run a model on this computer</source><translation>在本机运行模型</translation></message>
<message><source>Run a model on this computer…</source><translation>在本机运行模型…</translation></message>
<message><source>Run {command} ({access})</source><translation>运行 {command}（{access}）</translation></message>
<message><source>Running</source><translation>运行中</translation></message>
<message><source>Runs in {folder}</source><translation>在 {folder} 中运行</translation></message>
<message><source>Sample value</source><translation>示例值</translation></message>
<message><source>Sample value for Test</source><translation>用于测试的示例值</translation></message>
<message><source>Sandbox: {kind}</source><translation>沙盒：{kind}</translation></message>
<message><source>Save</source><translation>保存</translation></message>
<message><source>Save and start</source><translation>保存并启动</translation></message>
<message><source>Save the correction</source><translation>保存更正</translation></message>
<message><source>Saved.</source><translation>已保存。</translation></message>
<message><source>Saved. The model gets it with the next message.</source><translation>已保存。模型将随下一条消息收到。</translation></message>
<message><source>Saving a checkpoint…</source><translation>正在保存检查点…</translation></message>
<message><source>Saving. Your system may ask you to unlock its keyring.</source><translation>正在保存。系统可能会要求你解锁密钥环。</translation></message>
<message><source>Say what to try instead, or let it carry on.</source><translation>告诉它改用什么办法，或让它继续。</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Search all chats…</source><translation>搜索所有对话…</translation></message>
<message><source>Search chats</source><translation>搜索对话</translation></message>
<message><source>Search for “{test_query}”</source><translation>搜索“{test_query}”</translation></message>
<message><source>Search models</source><translation>搜索模型</translation></message>
<message><source>Search results</source><translation>搜索结果</translation></message>
<message><source>Search the web and read pages that you or a search gave</source><translation>搜索网络并读取你或搜索给出的页面</translation></message>
<message><source>Search with</source><translation>搜索方式</translation></message>
<message><source>Search, or type a model's name</source><translation>搜索，或输入模型名称</translation></message>
<message><source>Searching…</source><translation>正在搜索…</translation></message>
<message><source>Secret headers</source><translation>机密请求头</translation></message>
<message><source>Secret value</source><translation>机密值</translation></message>
<message><source>Select all</source><translation>全选</translation></message>
<message><source>Send</source><translation>发送</translation></message>
<message><source>Send (Enter)</source><translation>发送 (Enter)</translation></message>
<message><source>Send a message instead of approving</source><translation>发送消息以代替批准</translation></message>
<message><source>Servers in this file</source><translation>此文件中的服务器</translation></message>
<message><source>Setting up</source><translation>正在设置</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>Settings pages</source><translation>设置页面</translation></message>
<message><source>Settings…</source><translation>设置…</translation></message>
<message><source>Sheet</source><translation>工作表</translation></message>
<message><source>Should later chats follow these instructions?</source><translation>以后的对话要遵循这些指令吗？</translation></message>
<message><source>Show</source><translation>显示</translation></message>
<message numerus="yes"><source>Show all {n} characters</source><translation><numerusform>显示全部 {n} 个字符</numerusform></translation></message>
<message><source>Show fewer</source><translation>收起</translation></message>
<message><source>Show in folder</source><translation>在文件夹中显示</translation></message>
<message><source>Show less</source><translation>收起</translation></message>
<message><source>Show or compact the context…</source><translation>显示或压缩上下文…</translation></message>
<message><source>Show or hide the activity log</source><translation>显示或隐藏活动日志</translation></message>
<message><source>Show or hide the list of chats</source><translation>显示或隐藏对话列表</translation></message>
<message numerus="yes"><source>Show {n} more</source><translation><numerusform>再显示 {n} 项</numerusform></translation></message>
<message><source>Sign in</source><translation>登录</translation></message>
<message><source>Sign out</source><translation>退出登录</translation></message>
<message><source>Signing in…</source><translation>正在登录…</translation></message>
<message><source>Skill {name}</source><translation>技能 {name}</translation></message>
<message><source>Skills</source><translation>技能</translation></message>
<message><source>Skills steer the agent. Trust them only if you know where they came from.</source><translation>技能会引导智能体的行为。只有了解其来源时才信任。</translation></message>
<message><source>Some programs read a password or a setting from an environment variable. Commands get only harmless ones. If the agent says that one is missing, allow it here. The model may then see its value.</source><translation>有些程序会从环境变量读取密码或设置。命令只会获得无害的变量。如果智能体说缺少某个变量，可在此允许。之后模型可能看到它的值。</translation></message>
<message><source>Something went wrong in the app ({kind}). Try again.</source><translation>应用出错了（{kind}）。请重试。</translation></message>
<message><source>Something went wrong in the app.</source><translation>应用出错了。</translation></message>
<message><source>Sort the pictures into folders by month</source><translation>按月份把图片整理到文件夹中</translation></message>
<message><source>Sources</source><translation>来源</translation></message>
<message><source>Start</source><translation>开始</translation></message>
<message><source>Starting…</source><translation>正在启动…</translation></message>
<message><source>Step {number}: {tokens}</source><translation>第 {number} 步：{tokens}</translation></message>
<message><source>Steps in a turn</source><translation>每轮步数</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stop (Esc)</source><translation>停止 (Esc)</translation></message>
<message><source>Stopped</source><translation>已停止</translation></message>
<message><source>Stopped. The call may have taken effect.</source><translation>已停止。调用可能已经生效。</translation></message>
<message><source>Sub-agent: {doing}</source><translation>子智能体：{doing}</translation></message>
<message><source>Summarise {name} and point out anything odd</source><translation>总结 {name} 并指出异常之处</translation></message>
<message><source>Summarise {name} in five points</source><translation>用五个要点总结 {name}</translation></message>
<message><source>Summary</source><translation>摘要</translation></message>
<message><source>Switch this folder to Auto: ask only about what undo and the sandbox do not cover</source><translation>将此文件夹切换为自动：只询问撤销和沙盒无法覆盖的操作</translation></message>
<message><source>System theme</source><translation>系统主题</translation></message>
<message><source>Take back to edit</source><translation>撤回以编辑</translation></message>
<message><source>Tell me what is in this folder</source><translation>告诉我这个文件夹里有什么</translation></message>
<message><source>Temperature</source><translation>温度</translation></message>
<message><source>Test</source><translation>测试</translation></message>
<message><source>Test connection</source><translation>测试连接</translation></message>
<message><source>Test really calls the URL, with the sample values.</source><translation>测试会使用示例值实际调用该 URL。</translation></message>
<message><source>Test to list the models, or type a name</source><translation>测试以列出模型，或输入名称</translation></message>
<message><source>Testing…</source><translation>正在测试…</translation></message>
<message><source>Text</source><translation>文本</translation></message>
<message><source>That picture could not be read.</source><translation>无法读取该图片。</translation></message>
<message><source>That text is too long to paste: the limit is {limit} characters. Save it as a file and attach that instead.</source><translation>文本太长，无法粘贴：上限为 {limit} 个字符。请将其保存为文件后再附加。</translation></message>
<message><source>The account is out of credit.</source><translation>账户余额不足。</translation></message>
<message><source>The agent asks to</source><translation>智能体请求</translation></message>
<message><source>The agent fetches nothing from this computer or a private network, except from these hosts. Separate them with commas. One without a port is allowed on every port.</source><translation>除这些主机外，智能体不会从本机或私有网络获取任何内容。请用逗号分隔。未写端口的主机允许所有端口。</translation></message>
<message><source>The agent is still working in this chat. Stop it first.</source><translation>智能体仍在此对话中工作。请先停止它。</translation></message>
<message><source>The agent is stopped first.</source><translation>会先停止智能体。</translation></message>
<message><source>The agent picks a skill when it fits the job. To pick one yourself, type / in a chat.</source><translation>智能体会在合适时自行选用技能。要自己选择，请在对话中输入 /。</translation></message>
<message><source>The agent searches the documents in these folders, and names its sources. The index stays on this computer: the model is sent only the passages that a search finds.</source><translation>智能体会搜索这些文件夹中的文档并注明来源。索引保留在本机，只有搜索到的段落会发送给模型。</translation></message>
<message numerus="yes"><source>The answer and {n} later messages of yours leave this chat. To keep them, fork instead.</source><translation><numerusform>该回答及你之后的 {n} 条消息将从此对话中移除。如需保留，请改为创建分支。</numerusform></translation></message>
<message><source>The answer to this message is replaced.</source><translation>此消息的回答将被替换。</translation></message>
<message><source>The chat is too long for this model.</source><translation>对话对此模型来说太长。</translation></message>
<message><source>The chat's own</source><translation>沿用对话的模型</translation></message>
<message><source>The command has a quotation mark that is not closed.</source><translation>命令中有未闭合的引号。</translation></message>
<message><source>The connection or its key is missing.</source><translation>缺少连接或其密钥。</translation></message>
<message><source>The diagnostics are on the clipboard.</source><translation>诊断信息已复制到剪贴板。</translation></message>
<message><source>The earlier conversation was summed up</source><translation>之前的对话已被总结</translation></message>
<message><source>The error ({kind}) was written to the log. Your chats are saved as they happen, and you can carry on. If the window behaves oddly, restart it.</source><translation>错误（{kind}）已写入日志。你的对话会实时保存，可以继续使用。如果窗口表现异常，请重新启动。</translation></message>
<message><source>The first model also installs llama.cpp (MIT licence) and its libraries from conda-forge: about {download_bytes}, and {installed_bytes} on disk.</source><translation>首个模型还会从 conda-forge 安装 llama.cpp（MIT 许可证）及其库：下载约 {download_bytes}，占用磁盘 {installed_bytes}。</translation></message>
<message><source>The folder and its files stay as they are</source><translation>文件夹及其中的文件保持不变</translation></message>
<message><source>The folder to work in</source><translation>工作文件夹</translation></message>
<message><source>The instructions</source><translation>指令</translation></message>
<message><source>The key is forgotten.</source><translation>密钥已清除。</translation></message>
<message><source>The key is saved.</source><translation>密钥已保存。</translation></message>
<message><source>The key was refused.</source><translation>密钥被拒绝。</translation></message>
<message><source>The memory's text</source><translation>记忆文本</translation></message>
<message><source>The message is empty.</source><translation>消息为空。</translation></message>
<message><source>The model on this computer could not answer.</source><translation>本机上的模型无法回答。</translation></message>
<message><source>The model was warned that it is repeating itself</source><translation>已提醒模型它在重复</translation></message>
<message><source>The model wrote these instructions. Accept them only if later chats may follow them.</source><translation>这些指令由模型编写。只有当你同意以后的对话遵循它们时才接受。</translation></message>
<message><source>The model's own, or 0 to {hottest}</source><translation>模型默认值，或 0 到 {hottest}</translation></message>
<message><source>The model’s provider</source><translation>模型的提供商</translation></message>
<message><source>The persona is now {name}</source><translation>角色现在是 {name}</translation></message>
<message><source>The plan</source><translation>计划</translation></message>
<message><source>The program runs as you, outside the sandbox, whenever Desktop Agent does. Variables are kept in the keyring, so put secrets there and not in the command.</source><translation>只要 Desktop Agent 在运行，该程序就会以你的身份在沙盒外运行。变量保存在密钥环中，请将机密放在变量里，而不是命令中。</translation></message>
<message><source>The reply</source><translation>响应</translation></message>
<message><source>The reply broke off.</source><translation>回复中断了。</translation></message>
<message><source>The reply is not complete.</source><translation>回复不完整。</translation></message>
<message><source>The server answered {status_line}.</source><translation>服务器返回 {status_line}。</translation></message>
<message><source>The server could not be reached.</source><translation>无法连接服务器。</translation></message>
<message><source>The server did not answer within {seconds} seconds.</source><translation>服务器在 {seconds} 秒内没有响应。</translation></message>
<message><source>The server does not have this model.</source><translation>服务器没有此模型。</translation></message>
<message><source>The server failed.</source><translation>服务器出错。</translation></message>
<message><source>The server refused the earlier reasoning.</source><translation>服务器拒绝了之前的推理内容。</translation></message>
<message><source>The server refused the request.</source><translation>服务器拒绝了请求。</translation></message>
<message><source>The server's log</source><translation>服务器日志</translation></message>
<message><source>The service asks you to wait.</source><translation>服务要求你稍等。</translation></message>
<message><source>The skill {name} is active</source><translation>技能 {name} 已启用</translation></message>
<message><source>The skill {name} is no longer active</source><translation>技能 {name} 已停用</translation></message>
<message><source>The skill's text</source><translation>技能文本</translation></message>
<message><source>The skills of this folder</source><translation>此文件夹的技能</translation></message>
<message><source>The start of the first message</source><translation>第一条消息的开头</translation></message>
<message><source>The steps, as you would explain them to a colleague.</source><translation>具体步骤，就像向同事解释那样。</translation></message>
<message><source>The time-out must be a number of seconds, from 0.1 to {longest_timeout}.</source><translation>超时必须是 0.1 到 {longest_timeout} 之间的秒数。</translation></message>
<message><source>The trash would not take what was removed or replaced, so it is in the folder {folder}: {names}</source><translation>回收站无法接收被移除或替换的内容，因此它们在文件夹 {folder} 中：{names}</translation></message>
<message><source>The turn did not finish.</source><translation>本轮未完成。</translation></message>
<message><source>The variable's name</source><translation>变量名</translation></message>
<message><source>There are none.</source><translation>没有。</translation></message>
<message><source>There is no text to compare.</source><translation>没有可比较的文本。</translation></message>
<message><source>There may be more to do.</source><translation>可能还有未完成的工作。</translation></message>
<message><source>These go ahead without asking. Remove one, and the agent asks again.</source><translation>这些操作无需询问即可执行。移除后，智能体会再次询问。</translation></message>
<message><source>They are not followed until you have read and accepted them.</source><translation>在你阅读并接受之前，不会遵循这些指令。</translation></message>
<message><source>They name the versions, the kinds of settings in use and where errors happened. They hold no keys and no text of your chats.</source><translation>其中列出版本、所用设置的类型以及出错位置，不含密钥和对话内容。</translation></message>
<message><source>Thinking…</source><translation>正在思考…</translation></message>
<message><source>This chat has been deleted.</source><translation>此对话已被删除。</translation></message>
<message><source>This chat is busy. Try again in a moment.</source><translation>此对话正忙，请稍后重试。</translation></message>
<message><source>This chat: {cost}</source><translation>此对话：{cost}</translation></message>
<message><source>This costs one more request to the chat's model each time. Nothing is kept unless you accept it.</source><translation>每次会向对话的模型多发一次请求。未经你接受，不会保留任何内容。</translation></message>
<message><source>This costs one short request for each new chat.</source><translation>每个新对话会多花一次简短的请求。</translation></message>
<message><source>This deletes {name} and any webhooks in its file, for good.</source><translation>这将永久删除 {name} 及其文件中的所有 Webhook。</translation></message>
<message><source>This deletes {name} and its secret headers, for good.</source><translation>这将永久删除 {name} 及其机密请求头。</translation></message>
<message numerus="yes"><source>This deletes {n} memories, and cannot be undone.</source><translation><numerusform>这将删除 {n} 条记忆，且无法撤销。</numerusform></translation></message>
<message><source>This drops your changes to {name}, and brings back the built-in one.</source><translation>这将丢弃你对 {name} 的更改，并恢复内置版本。</translation></message>
<message><source>This file is not text.</source><translation>此文件不是文本。</translation></message>
<message><source>This folder</source><translation>此文件夹</translation></message>
<message numerus="yes"><source>This folder has {n} skills: {listed}</source><translation><numerusform>此文件夹有 {n} 个技能：{listed}</numerusform></translation></message>
<message><source>This folder is too broad to keep checkpoints of, so what commands change in it cannot be undone, and each one asks first. Choose the smaller folder that the job is in.</source><translation>此文件夹范围太大，无法保留检查点，因此命令在其中所做的更改无法撤销，且每条命令都会先询问。请选择任务所在的较小文件夹。</translation></message>
<message><source>This turn reached its cap on cost. Continue lets it spend as much again.</source><translation>本轮已达到费用上限。点击“继续”可再花费同样的金额。</translation></message>
<message><source>This turn reached its cap on requests. Continue lets it make as many again.</source><translation>本轮已达到请求数上限。点击“继续”可再发出同样多的请求。</translation></message>
<message><source>Tick a whole toolset, or single tools under it.</source><translation>勾选整个工具集，或其下的单个工具。</translation></message>
<message><source>Tidy this folder into subfolders by topic</source><translation>按主题把这个文件夹整理成子文件夹</translation></message>
<message><source>Time-out</source><translation>超时</translation></message>
<message><source>Time-out in seconds</source><translation>超时秒数</translation></message>
<message><source>Title</source><translation>标题</translation></message>
<message><source>Today</source><translation>今天</translation></message>
<message><source>Today's cap on cost is reached. Raise it to go on today.</source><translation>已达到今天的费用上限。提高上限后今天才能继续。</translation></message>
<message><source>Today's cap on messages is reached. Raise it to go on today.</source><translation>已达到今天的消息数上限。提高上限后今天才能继续。</translation></message>
<message><source>Today: {cost}</source><translation>今天：{cost}</translation></message>
<message><source>Today: {cost}, {messages}</source><translation>今天：{cost}，{messages}</translation></message>
<message><source>Tool activity</source><translation>工具活动</translation></message>
<message><source>Tools</source><translation>工具</translation></message>
<message><source>Total space</source><translation>总空间</translation></message>
<message><source>True or false</source><translation>真或假</translation></message>
<message><source>Trust</source><translation>信任</translation></message>
<message><source>Trusted workspace</source><translation>已信任的工作区</translation></message>
<message><source>Try a search</source><translation>试着搜索</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
<message><source>Try again from here</source><translation>从这里重试</translation></message>
<message><source>Try this name on {server}</source><translation>在 {server} 上尝试此名称</translation></message>
<message><source>Trying again in {seconds} s (attempt {attempt} of {attempts}). {reason}</source><translation>将在 {seconds} 秒后重试（第 {attempt} 次，共 {attempts} 次）。{reason}</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Type a command, a setting or a chat's title</source><translation>输入命令、设置或对话标题</translation></message>
<message><source>Type a value to set or replace it</source><translation>输入值以设置或替换</translation></message>
<message><source>URL</source><translation>URL</translation></message>
<message><source>US dollars for a million tokens, in place of any built-in price. Enter 0 if it is free.</source><translation>每百万词元的美元价格，用于取代内置价格。免费则填 0。</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Undo all</source><translation>全部撤销</translation></message>
<message><source>Undo the last changes to files</source><translation>撤销最近对文件的更改</translation></message>
<message numerus="yes"><source>Undo this and {n} later turns</source><translation><numerusform>撤销本轮及之后的 {n} 轮</numerusform></translation></message>
<message><source>Undo this file</source><translation>撤销此文件</translation></message>
<message><source>Undo this folder</source><translation>撤销此文件夹</translation></message>
<message><source>Undo typing</source><translation>撤销输入</translation></message>
<message><source>Undoing…</source><translation>正在撤销…</translation></message>
<message><source>Undone</source><translation>已撤销</translation></message>
<message><source>Unpin</source><translation>取消置顶</translation></message>
<message><source>Until this turn ends, do not ask again to {action}</source><translation>本轮结束前，不再询问是否{action}</translation></message>
<message numerus="yes"><source>Up to date, with {n} documents.</source><translation><numerusform>已是最新，共 {n} 个文档。</numerusform></translation></message>
<message><source>Update</source><translation>更新</translation></message>
<message><source>Use</source><translation>使用</translation></message>
<message><source>Use this server</source><translation>使用此服务器</translation></message>
<message><source>Use this skill</source><translation>使用此技能</translation></message>
<message><source>Use when I ask for my weekly report.</source><translation>在我要周报时使用。</translation></message>
<message><source>Use {tool}</source><translation>使用 {tool}</translation></message>
<message><source>Use {tool} of {server}</source><translation>使用 {server} 的 {tool}</translation></message>
<message><source>Using {name}, with a window of {window} tokens.</source><translation>正在使用 {name}，窗口为 {window} 个词元。</translation></message>
<message><source>Using {name}.</source><translation>正在使用 {name}。</translation></message>
<message><source>Variable</source><translation>变量</translation></message>
<message><source>Variables</source><translation>变量</translation></message>
<message><source>Virtual environments and tagged caches are left out too, since they can be rebuilt. The agent asks before it touches anything else past these limits. The latest changes in a folder never go for their age.</source><translation>虚拟环境和带标记的缓存也不包括在内，因为它们可以重建。智能体在改动其他超出这些限制的内容之前会先询问。文件夹中最近的更改不会因为时间久而被清除。</translation></message>
<message><source>Waiting for approval</source><translation>等待批准</translation></message>
<message><source>Waiting for the model…</source><translation>正在等待模型…</translation></message>
<message><source>Waiting for your approval</source><translation>等待你的批准</translation></message>
<message><source>Waiting for your approval: {title}</source><translation>等待你的批准：{title}</translation></message>
<message><source>Waiting for your approval: {title} (and {more} more)</source><translation>等待你的批准：{title}（另有 {more} 项）</translation></message>
<message><source>Web tools, webhooks and MCP servers still ask before they send anything, unless you have allowed them.</source><translation>网络工具、Webhook 和 MCP 服务器在发送任何内容前仍会询问，除非你已允许。</translation></message>
<message><source>Webhooks</source><translation>Webhook</translation></message>
<message><source>Welcome to Desktop Agent</source><translation>欢迎使用 Desktop Agent</translation></message>
<message><source>What is indexed so far is kept</source><translation>已建立的索引会保留</translation></message>
<message><source>What it does, so that the model knows when to use it</source><translation>它的作用，以便模型知道何时使用</translation></message>
<message><source>What it is, for the model</source><translation>向模型说明它是什么</translation></message>
<message><source>What shall we do in {folder}?</source><translation>我们在 {folder} 中做点什么？</translation></message>
<message><source>What shall we work on?</source><translation>我们要做点什么？</translation></message>
<message><source>What was removed or replaced is in the trash, in case it was your own work: {names}</source><translation>被移除或替换的内容已放入回收站，以防那是你自己的工作：{names}</translation></message>
<message><source>What was removed or replaced is in the trash, in the folder “{folder}”: {names}</source><translation>被移除或替换的内容在回收站的文件夹“{folder}”中：{names}</translation></message>
<message><source>What will run</source><translation>将要运行的内容</translation></message>
<message><source>What {name} runs</source><translation>{name} 运行的内容</translation></message>
<message><source>When to use it</source><translation>何时使用</translation></message>
<message><source>Who it is and how it works. Empty is the usual assistant.</source><translation>它是谁、如何工作。留空则为常规助手。</translation></message>
<message><source>Whole number</source><translation>整数</translation></message>
<message><source>Whose memories</source><translation>记忆的范围</translation></message>
<message numerus="yes"><source>With it, {n} messages of yours went word for word.</source><translation><numerusform>你的 {n} 条消息已随摘要原样发送。</numerusform></translation></message>
<message><source>Working…</source><translation>正在处理…</translation></message>
<message><source>Workspace</source><translation>工作区</translation></message>
<message><source>Worth keeping from this chat?</source><translation>要保留此对话中的这些内容吗？</translation></message>
<message><source>Write a new memory, or choose one above to change it</source><translation>写一条新记忆，或在上方选择一条进行修改</translation></message>
<message><source>Write a one-page project plan as a Word document</source><translation>用 Word 文档写一页项目计划</translation></message>
<message><source>Writing…</source><translation>正在撰写…</translation></message>
<message><source>Yesterday</source><translation>昨天</translation></message>
<message><source>You see every step, can stop at any moment, and can undo what it changes.</source><translation>每一步你都看得到，可随时停止，也可撤销它所做的更改。</translation></message>
<message><source>Your files stay as they are, but no earlier turn can be undone or redone afterwards.</source><translation>你的文件保持不变，但之后将无法撤销或重做之前的任何一轮。</translation></message>
<message><source>Your own SearXNG</source><translation>你自己的 SearXNG</translation></message>
<message><source>Your own prices</source><translation>自定义价格</translation></message>
<message><source>Your prices</source><translation>你的价格</translation></message>
<message><source>Yours</source><translation>你的</translation></message>
<message><source>Zoom in</source><translation>放大</translation></message>
<message><source>Zoom out</source><translation>缩小</translation></message>
<message numerus="yes"><source>and {n} more</source><translation><numerusform>还有 {n} 项</numerusform></translation></message>
<message><source>asks before each change</source><translation>每次更改前询问</translation></message>
<message><source>asks only about what undo and the sandbox do not cover</source><translation>只询问撤销和沙盒无法覆盖的操作</translation></message>
<message><source>built in</source><translation>内置</translation></message>
<message><source>call this webhook</source><translation>调用此 Webhook</translation></message>
<message><source>cannot be undone</source><translation>无法撤销</translation></message>
<message><source>change files</source><translation>更改文件</translation></message>
<message><source>change files outside the workspace</source><translation>更改工作区之外的文件</translation></message>
<message><source>changes nothing</source><translation>不做任何更改</translation></message>
<message><source>cost unknown</source><translation>费用未知</translation></message>
<message><source>cost unknown, tokens estimated</source><translation>费用未知，词元数为估算</translation></message>
<message><source>d MMM</source><translation>M月d日</translation></message>
<message><source>d MMM yyyy</source><translation>yyyy年M月d日</translation></message>
<message><source>days</source><translation>天</translation></message>
<message><source>dddd d MMM</source><translation>M月d日 dddd</translation></message>
<message><source>done</source><translation>已完成</translation></message>
<message><source>each of these {count} by itself</source><translation>这 {count} 项中的每一项</translation></message>
<message><source>edited</source><translation>已编辑</translation></message>
<message><source>exactly this</source><translation>仅限此项</translation></message>
<message><source>fetch any page of {site}</source><translation>获取 {site} 的任何页面</translation></message>
<message><source>in progress</source><translation>进行中</translation></message>
<message><source>in the background</source><translation>在后台</translation></message>
<message><source>in the sandbox</source><translation>在沙盒中</translation></message>
<message><source>in use</source><translation>使用中</translation></message>
<message><source>in {place}</source><translation>位于 {place}</translation></message>
<message><source>inferred</source><translation>推断</translation></message>
<message><source>missing</source><translation>缺失</translation></message>
<message><source>not saved</source><translation>未保存</translation></message>
<message><source>pending</source><translation>待办</translation></message>
<message><source>read files outside the workspace</source><translation>读取工作区之外的文件</translation></message>
<message><source>replaces the built-in of this name</source><translation>取代同名的内置工具</translation></message>
<message><source>run commands and scripts {access}</source><translation>运行命令和脚本（{access}）</translation></message>
<message><source>search the web and read pages that you or a search gave</source><translation>搜索网络并读取你或搜索给出的页面</translation></message>
<message><source>seconds</source><translation>秒</translation></message>
<message><source>use the tools of {server}</source><translation>使用 {server} 的工具</translation></message>
<message><source>use {tool}</source><translation>使用 {tool}</translation></message>
<message><source>with no sandbox</source><translation>不使用沙盒</translation></message>
<message><source>with the network</source><translation>可联网</translation></message>
<message><source>writing to .git</source><translation>可写入 .git</translation></message>
<message><source>{change}, cannot be undone</source><translation>{change}，无法撤销</translation></message>
<message><source>{change}, partly undone</source><translation>{change}，已部分撤销</translation></message>
<message><source>{change}, undone</source><translation>{change}，已撤销</translation></message>
<message><source>{count} cache read</source><translation>缓存读取 {count}</translation></message>
<message><source>{count} cache write</source><translation>缓存写入 {count}</translation></message>
<message><source>{count} in</source><translation>输入 {count}</translation></message>
<message><source>{count} more were left out.</source><translation>另有 {count} 项被跳过。</translation></message>
<message><source>{count} out</source><translation>输出 {count}</translation></message>
<message><source>{file} was not written: {reason}.</source><translation>未写入 {file}：{reason}。</translation></message>
<message><source>{first}, {second}</source><translation>{first}，{second}</translation></message>
<message><source>{minutes} min {seconds} s</source><translation>{minutes} 分 {seconds} 秒</translation></message>
<message><source>{model} at {address}</source><translation>{address} 上的 {model}</translation></message>
<message><source>{names} and {count} more</source><translation>{names} 及另外 {count} 项</translation></message>
<message><source>{name} (read-only)</source><translation>{name}（只读）</translation></message>
<message><source>{name} (switched off)</source><translation>{name}（已关闭）</translation></message>
<message><source>{name} (you already have one of this name)</source><translation>{name}（已有同名服务器）</translation></message>
<message><source>{name} copy</source><translation>{name} 副本</translation></message>
<message><source>{name} is a folder. Drop it alone to work in it.</source><translation>{name} 是文件夹。单独拖入即可在其中工作。</translation></message>
<message><source>{name} lists no servers.</source><translation>{name} 中没有服务器。</translation></message>
<message><source>{name}: the persona, with its prompt, model and tools</source><translation>{name}：角色及其提示词、模型和工具</translation></message>
<message><source>{number} ms</source><translation>{number} 毫秒</translation></message>
<message><source>{number} of {total}</source><translation>{number} / {total}</translation></message>
<message><source>{number} s</source><translation>{number} 秒</translation></message>
<message numerus="yes"><source>{n} bytes</source><translation><numerusform>{n} 字节</numerusform></translation></message>
<message numerus="yes"><source>{n} cells</source><translation><numerusform>{n} 个单元格</numerusform></translation></message>
<message numerus="yes"><source>{n} files not read in full</source><translation><numerusform>{n} 个文件未完整读取</numerusform></translation></message>
<message numerus="yes"><source>{n} memories, newest first. Each chat is told as many as fit.</source><translation><numerusform>{n} 条记忆，最新的在前。每个对话会获得尽可能多的记忆。</numerusform></translation></message>
<message numerus="yes"><source>{n} messages</source><translation><numerusform>{n} 条消息</numerusform></translation></message>
<message numerus="yes"><source>{n} more files left alone.</source><translation><numerusform>另有 {n} 个文件未作改动。</numerusform></translation></message>
<message numerus="yes"><source>{n} passages, best first.</source><translation><numerusform>{n} 个段落，最相关的在前。</numerusform></translation></message>
<message numerus="yes"><source>{n} results</source><translation><numerusform>{n} 条结果</numerusform></translation></message>
<message numerus="yes"><source>{n} steps</source><translation><numerusform>{n} 步</numerusform></translation></message>
<message numerus="yes"><source>{n} tools</source><translation><numerusform>{n} 个工具</numerusform></translation></message>
<message><source>{price} cache read</source><translation>缓存读取 {price}</translation></message>
<message><source>{price} cache write</source><translation>缓存写入 {price}</translation></message>
<message><source>{price} input</source><translation>输入 {price}</translation></message>
<message><source>{price} output</source><translation>输出 {price}</translation></message>
<message><source>{rate} price</source><translation>{rate}价格</translation></message>
<message><source>{server}, in its cloud</source><translation>{server}（云端）</translation></message>
<message><source>{shown} of {total}</source><translation>{shown} / {total}</translation></message>
<message><source>{title} (fork)</source><translation>{title}（分支）</translation></message>
<message><source>{title} (recommended)</source><translation>{title}（推荐）</translation></message>
<message><source>{title} has grown to {size}. Download it anyway?</source><translation>{title} 已增大到 {size}。仍要下载吗？</translation></message>
<message><source>{title} is running, but has no chat model yet.</source><translation>{title} 正在运行，但还没有对话模型。</translation></message>
<message><source>{title} needs an API key.</source><translation>{title} 需要 API 密钥。</translation></message>
<message><source>{tools}, {count} switched off</source><translation>{tools}，{count} 个已关闭</translation></message>
<message><source>{undone} of {total} undone</source><translation>已撤销 {undone} / {total}</translation></message>
</context><context><name>phrases</name>
<message><source>${number} (estimated)</source><translation>${number}（估算）</translation></message>
<message><source>${number} + unknown</source><translation>${number} + 未知</translation></message>
<message><source>${number} + unknown (estimated)</source><translation>${number} + 未知（估算）</translation></message>
<message><source>, the first of {number} pages or frames</source><translation>，共 {number} 页或帧中的第一个</translation></message>
<message><source>A command changed the instructions in {names}.</source><translation>有命令更改了 {names} 中的指令。</translation></message>
<message><source>A command ran without a sandbox.</source><translation>有命令在没有沙盒的情况下运行。</translation></message>
<message><source>A command went on in the background.</source><translation>有命令在后台继续运行。</translation></message>
<message><source>A message can have {mostattachments} attachments, not {number}.</source><translation>一条消息最多可带 {mostattachments} 个附件，而不是 {number} 个。</translation></message>
<message><source>A new Git repository could not be checked, and may make Git run programs: {names}.</source><translation>无法检查新的 Git 仓库，它可能让 Git 运行程序：{names}。</translation></message>
<message><source>A new Git repository had hooks or settings that could run programs, so they were switched off: {names}.</source><translation>新的 Git 仓库含有可运行程序的钩子或设置，已将其停用：{names}。</translation></message>
<message><source>Add credit or raise the limit.</source><translation>请充值或提高限额。</translation></message>
<message><source>Add one in Settings.</source><translation>请在设置中添加。</translation></message>
<message><source>Add to {shown}</source><translation>追加到 {shown}</translation></message>
<message numerus="yes"><source>Added {n} lines</source><translation><numerusform>已追加 {n} 行</numerusform></translation></message>
<message><source>Adding to {shown}</source><translation>正在追加到 {shown}</translation></message>
<message><source>After</source><translation>更改后</translation></message>
<message><source>All later chats will be told this, and may act on it.</source><translation>以后的所有对话都会得知此内容，并可能照此行事。</translation></message>
<message><source>Allowing it only tells the assistant why.</source><translation>允许后只会告知助手原因。</translation></message>
<message><source>Another copy of Desktop Agent is indexing.</source><translation>另一个 Desktop Agent 正在建立索引。</translation></message>
<message><source>Another window is downloading {name}.</source><translation>其他窗口正在下载 {name}。</translation></message>
<message><source>Another window or command is installing llama.cpp.</source><translation>其他窗口或命令正在安装 llama.cpp。</translation></message>
<message><source>Anyone can publish a package, and its code runs when the skill's scripts do.</source><translation>任何人都可以发布软件包，其代码会随技能的脚本一起运行。</translation></message>
<message><source>Before</source><translation>更改前</translation></message>
<message><source>Begin it with name = "…" and system_prompt = "…".</source><translation>请以 name = "…" 和 system_prompt = "…" 开头。</translation></message>
<message><source>Call {call} is not waiting for approval.</source><translation>调用 {call} 并未等待批准。</translation></message>
<message><source>Call {name} at {host}</source><translation>调用 {host} 上的 {name}</translation></message>
<message><source>Calling {name}</source><translation>正在调用 {name}</translation></message>
<message><source>Cancelled.</source><translation>已取消。</translation></message>
<message><source>Cannot be reached</source><translation>无法访问</translation></message>
<message><source>Cannot open the session in {folder}: {strerror}.</source><translation>无法打开 {folder} 中的对话：{strerror}。</translation></message>
<message><source>Cannot open the session in {folder}: {words}.</source><translation>无法打开 {folder} 中的对话：{words}。</translation></message>
<message numerus="yes"><source>Changed {n} files</source><translation><numerusform>已更改 {n} 个文件</numerusform></translation></message>
<message numerus="yes"><source>Changed {n} folders</source><translation><numerusform>已更改 {n} 个文件夹</numerusform></translation></message>
<message><source>Check background command {id}</source><translation>检查后台命令 {id}</translation></message>
<message><source>Check it in Settings, or paste a new one.</source><translation>请在设置中检查，或粘贴新的密钥。</translation></message>
<message><source>Check the address in Settings; many end in /v1.</source><translation>请在设置中检查地址；许多地址以 /v1 结尾。</translation></message>
<message><source>Check the address, the clock and any proxy.</source><translation>请检查地址、系统时间和代理。</translation></message>
<message><source>Check the key’s permissions.</source><translation>请检查密钥的权限。</translation></message>
<message><source>Check the network and the proxy settings, or put llama-server on the path.</source><translation>请检查网络和代理设置，或将 llama-server 放到 PATH 中。</translation></message>
<message><source>Check the settings, or choose another model.</source><translation>请检查设置，或选择其他模型。</translation></message>
<message><source>Check your AGENTS.md files, skills and memories, and then delete it.</source><translation>请检查你的 AGENTS.md 文件、技能和记忆，然后将其删除。</translation></message>
<message><source>Check your network, and the address in Settings.</source><translation>请检查网络以及设置中的地址。</translation></message>
<message><source>Checking background command {id}</source><translation>正在检查后台命令 {id}</translation></message>
<message><source>Checking what undo can cover</source><translation>正在检查撤销可覆盖的范围</translation></message>
<message><source>Checking {name}</source><translation>正在校验 {name}</translation></message>
<message><source>Choose a model with vision to use them.</source><translation>要使用图片，请选择具有视觉能力的模型。</translation></message>
<message><source>Choose a smaller model.</source><translation>请选择更小的模型。</translation></message>
<message><source>Choose another model, or check the address in Settings.</source><translation>请选择其他模型，或在设置中检查地址。</translation></message>
<message><source>Choose another model, or fetch a GGUF file yourself and pick it.</source><translation>请选择其他模型，或自行下载 GGUF 文件后选用。</translation></message>
<message><source>Choose another model.</source><translation>请选择其他模型。</translation></message>
<message><source>Choose another name.</source><translation>请选择其他名称。</translation></message>
<message><source>Choose the model again in Settings, under Local models, to install it.</source><translation>请在设置的“本地模型”中重新选择模型以安装。</translation></message>
<message><source>Cleared</source><translation>已清空</translation></message>
<message><source>Close it, then try again.</source><translation>请关闭后重试。</translation></message>
<message><source>Close other programs, or choose a smaller model.</source><translation>请关闭其他程序，或选择更小的模型。</translation></message>
<message><source>Close that program, then try again.</source><translation>请关闭该程序后重试。</translation></message>
<message><source>Commands and scripts</source><translation>命令和脚本</translation></message>
<message><source>Commands run in a sandbox ({name}).</source><translation>命令在沙盒（{name}）中运行。</translation></message>
<message><source>Connect its drive, or if you renamed or moved it, put it back first.</source><translation>请连接其所在的驱动器；如果你重命名或移动过它，请先还原。</translation></message>
<message><source>Connect one in the window, or pass --base-url and --model.</source><translation>请在窗口中连接一个，或传入 --base-url 和 --model。</translation></message>
<message><source>Could not reach {host}.</source><translation>无法连接 {host}。</translation></message>
<message numerus="yes"><source>Created {n} files</source><translation><numerusform>已创建 {n} 个文件</numerusform></translation></message>
<message numerus="yes"><source>Created {n} folders</source><translation><numerusform>已创建 {n} 个文件夹</numerusform></translation></message>
<message><source>Custom URL</source><translation>自定义 URL</translation></message>
<message numerus="yes"><source>Cut here: {n} more changed cells not shown.</source><translation><numerusform>在此截断：另有 {n} 个更改的单元格未显示。</numerusform></translation></message>
<message numerus="yes"><source>Cut here: {n} more changed lines not shown</source><translation><numerusform>在此截断：另有 {n} 行更改未显示</numerusform></translation></message>
<message><source>Declined</source><translation>已拒绝</translation></message>
<message><source>Declined: {reason}</source><translation>已拒绝：{reason}</translation></message>
<message><source>Delete files</source><translation>删除文件</translation></message>
<message><source>Delete {words}</source><translation>删除 {words}</translation></message>
<message numerus="yes"><source>Deleted {n} files</source><translation><numerusform>已删除 {n} 个文件</numerusform></translation></message>
<message numerus="yes"><source>Deleted {n} folders</source><translation><numerusform>已删除 {n} 个文件夹</numerusform></translation></message>
<message><source>Deleted {words}</source><translation>已删除 {words}</translation></message>
<message><source>Deleting files</source><translation>正在删除文件</translation></message>
<message><source>Deleting {words}</source><translation>正在删除 {words}</translation></message>
<message numerus="yes"><source>Done, with {n} calls</source><translation><numerusform>已完成，共 {n} 次调用</numerusform></translation></message>
<message><source>Downloading {name}</source><translation>正在下载 {name}</translation></message>
<message><source>Edit {shown}</source><translation>编辑 {shown}</translation></message>
<message><source>Editing {shown}</source><translation>正在编辑 {shown}</translation></message>
<message><source>Empty chat</source><translation>空对话</translation></message>
<message><source>Enter it again in Settings, or name an environment variable that holds it.</source><translation>请在设置中重新输入，或指定保存它的环境变量。</translation></message>
<message><source>Enter it again in Settings.</source><translation>请在设置中重新输入。</translation></message>
<message><source>Enter the final address in Settings.</source><translation>请在设置中输入最终地址。</translation></message>
<message><source>Everyday jobs on a small laptop</source><translation>在小型笔记本上处理日常任务</translation></message>
<message><source>Exit code {exitcode}</source><translation>退出码 {exitcode}</translation></message>
<message><source>Fetch {url}</source><translation>获取 {url}</translation></message>
<message><source>Fetched an image</source><translation>已获取图片</translation></message>
<message><source>Fetching {site}</source><translation>正在获取 {site}</translation></message>
<message><source>Files</source><translation>文件</translation></message>
<message><source>Files are being put back.</source><translation>正在还原文件。</translation></message>
<message><source>Find “{shown}” in the knowledge base</source><translation>在知识库中查找“{shown}”</translation></message>
<message><source>Finding llama.cpp for this computer</source><translation>正在查找适用于本机的 llama.cpp</translation></message>
<message><source>Finding “{shown}” in the knowledge base</source><translation>正在知识库中查找“{shown}”</translation></message>
<message><source>Finish in your browser.</source><translation>请在浏览器中完成。</translation></message>
<message><source>Finished</source><translation>已完成</translation></message>
<message><source>Fork from an earlier message, or wait for it.</source><translation>请从更早的消息创建分支，或等待它完成。</translation></message>
<message><source>Formatting and pictures are not compared.</source><translation>不比较格式和图片。</translation></message>
<message><source>Formatting, charts and comments are not compared.</source><translation>不比较格式、图表和批注。</translation></message>
<message><source>Found 0 passages</source><translation>未找到段落</translation></message>
<message><source>Found 0 passages: no folder has been added</source><translation>未找到段落：尚未添加文件夹</translation></message>
<message><source>Found no text</source><translation>未找到文本</translation></message>
<message><source>Found nothing</source><translation>未找到任何内容</translation></message>
<message><source>Found {number} of {number2} tools</source><translation>在 {number2} 个工具中找到 {number} 个</translation></message>
<message numerus="yes"><source>Found {n} matches</source><translation><numerusform>找到 {n} 处匹配</numerusform></translation></message>
<message numerus="yes"><source>Found {n} matches, and there are more</source><translation><numerusform>找到 {n} 处匹配，还有更多</numerusform></translation></message>
<message numerus="yes"><source>Found {n} passages</source><translation><numerusform>找到 {n} 个段落</numerusform></translation></message>
<message><source>Free some space, then try again.</source><translation>请腾出空间后重试。</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>From here on the conversation is compacted to fit.</source><translation>从现在起，对话会被压缩以适应窗口。</translation></message>
<message><source>General</source><translation>通用</translation></message>
<message><source>Give the model a larger context window on its server.</source><translation>请在服务器上为模型设置更大的上下文窗口。</translation></message>
<message><source>Give the persona a name.</source><translation>请为角色命名。</translation></message>
<message><source>Gone from the file: {words}.</source><translation>文件中已不存在：{words}。</translation></message>
<message><source>If it changed anything in other folders, that is not undone.</source><translation>如果它更改了其他文件夹中的内容，那些更改不会被撤销。</translation></message>
<message><source>If it changed anything later, that is not undone.</source><translation>如果它之后又做了更改，那些更改不会被撤销。</translation></message>
<message><source>If it was deleted, it may be in the trash.</source><translation>如果已被删除，它可能在回收站中。</translation></message>
<message><source>In LM Studio, load the model again with a larger context length.</source><translation>请在 LM Studio 中以更大的上下文长度重新加载模型。</translation></message>
<message numerus="yes"><source>In sheet {name}, {n} rows moved up or down.</source><translation><numerusform>工作表 {name} 中有 {n} 行上下移动。</numerusform></translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, except .git, and can use the network.</source><translation>在沙盒中：它只能更改工作区及其请求的位置（不包括 .git），可以联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, except .git, and cannot use the network.</source><translation>在沙盒中：它只能更改工作区及其请求的位置（不包括 .git），不能联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, including .git, and can use the network.</source><translation>在沙盒中：它只能更改工作区及其请求的位置（包括 .git），可以联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace and what it asked for, including .git, and cannot use the network.</source><translation>在沙盒中：它只能更改工作区及其请求的位置（包括 .git），不能联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace, except .git, and can use the network.</source><translation>在沙盒中：它只能更改工作区（不包括 .git），可以联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace, except .git, and cannot use the network.</source><translation>在沙盒中：它只能更改工作区（不包括 .git），不能联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace, including .git, and can use the network.</source><translation>在沙盒中：它只能更改工作区（包括 .git），可以联网。</translation></message>
<message><source>In the sandbox: it can change only the workspace, including .git, and cannot use the network.</source><translation>在沙盒中：它只能更改工作区（包括 .git），不能联网。</translation></message>
<message><source>Indexing failed ({name}).</source><translation>建立索引失败（{name}）。</translation></message>
<message><source>Indexing was stopped before it had finished.</source><translation>索引在完成前被停止。</translation></message>
<message><source>Indexing: {number} of {number2} files read.</source><translation>正在建立索引：已读取 {number} / {number2} 个文件。</translation></message>
<message><source>Install it, or give its full path.</source><translation>请安装它，或提供完整路径。</translation></message>
<message><source>Install the bubblewrap package and restart the app to get one.</source><translation>安装 bubblewrap 软件包并重启应用即可获得沙盒。</translation></message>
<message><source>Install {names} for the skill {name}</source><translation>为技能 {name} 安装 {names}</translation></message>
<message numerus="yes"><source>Installed {n} packages</source><translation><numerusform>已安装 {n} 个软件包</numerusform></translation></message>
<message><source>Installing llama.cpp</source><translation>正在安装 llama.cpp</translation></message>
<message><source>Installing packages for {name}</source><translation>正在为 {name} 安装软件包</translation></message>
<message><source>It can change Git's own records, which can make Git run programs.</source><translation>它可以更改 Git 的内部记录，这可能让 Git 运行程序。</translation></message>
<message><source>It can have: {join}.</source><translation>可用的有：{join}。</translation></message>
<message><source>It can read and change {shown}, which can make programs start by themselves.</source><translation>它可以读取和更改 {shown}，而这可能让程序自行启动。</translation></message>
<message><source>It can read and change {shown}, which may hold passwords or keys.</source><translation>它可以读取和更改 {shown}，其中可能含有密码或密钥。</translation></message>
<message><source>It can read and change {shown}.</source><translation>它可以读取和更改 {shown}。</translation></message>
<message><source>It can use the network, and what it sends cannot be taken back.</source><translation>它可以联网，发送出去的内容无法收回。</translation></message>
<message><source>It cannot be opened: {strerror}.</source><translation>无法打开：{strerror}。</translation></message>
<message><source>It depends on {shown}, which was left as it is.</source><translation>它依赖于 {shown}，而后者未作改动。</translation></message>
<message><source>It gave no reason.</source><translation>它没有给出原因。</translation></message>
<message><source>It has no text.</source><translation>其中没有文本。</translation></message>
<message><source>It is no longer at {here}.</source><translation>它已不在 {here}。</translation></message>
<message><source>It is not made for {machine} processors.</source><translation>它不支持 {machine} 处理器。</translation></message>
<message><source>It is open in another program.</source><translation>它已在其他程序中打开。</translation></message>
<message><source>It keeps running in the background, and what it changes later cannot be undone.</source><translation>它会在后台持续运行，之后所做的更改无法撤销。</translation></message>
<message><source>It may be a scan.</source><translation>可能是扫描件。</translation></message>
<message><source>It needs instructions that this processor lacks.</source><translation>它需要此处理器不支持的指令。</translation></message>
<message><source>It ran out of memory.</source><translation>内存不足。</translation></message>
<message><source>It said: {telling}</source><translation>它的输出：{telling}</translation></message>
<message><source>It uses the network to download {names}, with whatever else is needed.</source><translation>它会联网下载 {names} 及其所需的其他内容。</translation></message>
<message><source>It was answered, or the turn has moved on.</source><translation>它已得到答复，或本轮已继续。</translation></message>
<message><source>It was changed afterwards.</source><translation>它之后被更改过。</translation></message>
<message><source>It was deleted afterwards.</source><translation>它之后被删除了。</translation></message>
<message><source>It was killed, which the system does when memory runs out.</source><translation>它被强制终止，系统在内存耗尽时会这样做。</translation></message>
<message><source>Its copy in the undo history is damaged.</source><translation>它在撤销历史中的副本已损坏。</translation></message>
<message><source>Its earlier content was not kept.</source><translation>它之前的内容未被保留。</translation></message>
<message><source>Its exit code was {exitcode}.</source><translation>退出码为 {exitcode}。</translation></message>
<message><source>Its folder {folder} does not exist.</source><translation>其文件夹 {folder} 不存在。</translation></message>
<message><source>Its server may have no search tool.</source><translation>其服务器可能没有搜索工具。</translation></message>
<message><source>Keeping a copy for undo: {number} of {number2} files</source><translation>正在保留用于撤销的副本：{number} / {number2} 个文件</translation></message>
<message><source>Knowledge</source><translation>知识库</translation></message>
<message><source>Knowledge base</source><translation>知识库</translation></message>
<message><source>Known already</source><translation>已经记得</translation></message>
<message><source>Later chats in this folder will be told this, and may act on it.</source><translation>此文件夹中以后的对话都会得知此内容，并可能照此行事。</translation></message>
<message><source>Later chats will follow what is written in {names}.</source><translation>以后的对话会遵循 {names} 中所写的内容。</translation></message>
<message><source>Left {name} alone.</source><translation>未改动 {name}。</translation></message>
<message><source>Let it use them by prompt, or choose another model.</source><translation>可让它通过提示词使用工具，或选择其他模型。</translation></message>
<message><source>List the skills</source><translation>列出技能</translation></message>
<message><source>List the workspace</source><translation>列出工作区</translation></message>
<message><source>List {shown}</source><translation>列出 {shown}</translation></message>
<message><source>Listed 0 items</source><translation>没有项目</translation></message>
<message numerus="yes"><source>Listed {n} items</source><translation><numerusform>已列出 {n} 项</numerusform></translation></message>
<message><source>Listing skills</source><translation>正在列出技能</translation></message>
<message><source>Listing the workspace</source><translation>正在列出工作区</translation></message>
<message><source>Listing {shown}</source><translation>正在列出 {shown}</translation></message>
<message><source>Little or no text on {pagelist}: scanned or damaged.</source><translation>文本很少或没有（{pagelist}）：可能是扫描件或已损坏。</translation></message>
<message><source>Load it with a larger one, or choose another model.</source><translation>请用更大的窗口加载，或选择其他模型。</translation></message>
<message><source>Loaded</source><translation>已加载</translation></message>
<message><source>Loading the skill {name}</source><translation>正在加载技能 {name}</translation></message>
<message><source>Loading {name} ({size})…</source><translation>正在加载 {name}（{size}）…</translation></message>
<message><source>Loading {name} ({size})… {waited} s</source><translation>正在加载 {name}（{size}）… {waited} 秒</translation></message>
<message><source>Local models</source><translation>本地模型</translation></message>
<message><source>Look for an unlock prompt, then try again.</source><translation>请留意解锁提示，然后重试。</translation></message>
<message><source>Look for tools</source><translation>查找工具</translation></message>
<message><source>Looked at the image</source><translation>已查看图片</translation></message>
<message><source>Looking for new and changed files.</source><translation>正在查找新增和已更改的文件。</translation></message>
<message><source>Looking for tools</source><translation>正在查找工具</translation></message>
<message><source>Looking for what changed…</source><translation>正在查找更改…</translation></message>
<message><source>Looking through the folder: {number} files</source><translation>正在查看文件夹：{number} 个文件</translation></message>
<message><source>MCP servers</source><translation>MCP 服务器</translation></message>
<message numerus="yes"><source>Made {n} replacements</source><translation><numerusform>已替换 {n} 处</numerusform></translation></message>
<message><source>Make room, then try again.</source><translation>请腾出空间后重试。</translation></message>
<message><source>May or may not have run</source><translation>不确定是否已运行</translation></message>
<message><source>Memory</source><translation>记忆</translation></message>
<message><source>Models</source><translation>模型</translation></message>
<message><source>Move files</source><translation>移动文件</translation></message>
<message><source>Move {words}</source><translation>移动 {words}</translation></message>
<message numerus="yes"><source>Moved {n} files</source><translation><numerusform>已移动 {n} 个文件</numerusform></translation></message>
<message numerus="yes"><source>Moved {n} folders</source><translation><numerusform>已移动 {n} 个文件夹</numerusform></translation></message>
<message><source>Moved {words}</source><translation>已移动 {words}</translation></message>
<message><source>Moving files</source><translation>正在移动文件</translation></message>
<message><source>Moving {words}</source><translation>正在移动 {words}</translation></message>
<message><source>Name a .toml file, or one of: {known}.</source><translation>请指定 .toml 文件，或以下之一：{known}。</translation></message>
<message><source>Name the model at {baseurl} with --model.</source><translation>请用 --model 指定 {baseurl} 上的模型。</translation></message>
<message><source>Neither you nor a search gave this address.</source><translation>此地址既非你提供，也非来自搜索。</translation></message>
<message><source>New since the command began, and able to start programs without being asked: {names}.</source><translation>命令开始后新出现、且能不经询问启动程序的文件：{names}。</translation></message>
<message><source>No folder is open, so undo cannot tell what this changes.</source><translation>没有打开文件夹，因此撤销无法得知它更改了什么。</translation></message>
<message><source>No keyring was found on this computer.</source><translation>本机上未找到密钥环。</translation></message>
<message><source>No matches</source><translation>没有匹配项</translation></message>
<message><source>No model is set up.</source><translation>尚未设置模型。</translation></message>
<message><source>No newline at end of file</source><translation>文件末尾没有换行符</translation></message>
<message><source>No results</source><translation>没有结果</translation></message>
<message><source>No sandbox: it can reach all your files and the network.</source><translation>无沙盒：它可以访问你的所有文件和网络。</translation></message>
<message><source>No sound copy of this database was kept, so it stays as it is, with its journal files.</source><translation>没有保存此数据库的完好副本，因此它及其日志文件保持不变。</translation></message>
<message><source>No text changed.</source><translation>文本没有更改。</translation></message>
<message><source>No value or formula changed.</source><translation>值和公式均未更改。</translation></message>
<message><source>Not allowed in read-only mode</source><translation>只读模式下不允许</translation></message>
<message><source>Not compared: one version cannot be read, because {words}.</source><translation>未比较：其中一个版本无法读取（{words}）。</translation></message>
<message><source>Not compared: the two versions together are over {size}.</source><translation>未比较：两个版本合计超过 {size}。</translation></message>
<message><source>Not run</source><translation>未运行</translation></message>
<message><source>Not shown, because it is not text or may hold secrets</source><translation>未显示，因为它不是文本或可能含有机密</translation></message>
<message><source>Nothing answered at {host}.</source><translation>{host} 没有响应。</translation></message>
<message><source>Nothing has been sent yet.</source><translation>尚未发送任何内容。</translation></message>
<message><source>Nothing to change</source><translation>无需更改</translation></message>
<message><source>Ollama sends your messages, and what the agent reads, to its cloud for this model.</source><translation>使用此模型时，Ollama 会将你的消息和智能体读取的内容发送到其云端。</translation></message>
<message><source>Only the first {number} characters are indexed.</source><translation>仅为前 {number} 个字符建立索引。</translation></message>
<message><source>Open the folder that holds them instead.</source><translation>请改为打开它们所在的文件夹。</translation></message>
<message><source>Package</source><translation>软件包</translation></message>
<message><source>Pass --base-url too.</source><translation>请同时传入 --base-url。</translation></message>
<message><source>Pasted image</source><translation>粘贴的图片</translation></message>
<message><source>Pasted text</source><translation>粘贴的文本</translation></message>
<message numerus="yes"><source>Paused at the limit of {n} steps.</source><translation><numerusform>已达到 {n} 步的上限，暂停。</numerusform></translation></message>
<message><source>Paused, because the model was going in circles: {what}.</source><translation>已暂停，因为模型在原地打转：{what}。</translation></message>
<message><source>Permissions</source><translation>权限</translation></message>
<message><source>Personas</source><translation>角色</translation></message>
<message><source>Planning</source><translation>规划</translation></message>
<message><source>Press Read above the message box, or run “desktop-agent instructions” in this folder.</source><translation>请点击消息框上方的“阅读”，或在此文件夹中运行“desktop-agent instructions”。</translation></message>
<message><source>Put a llama-server built for it on the path.</source><translation>请将为其构建的 llama-server 放到 PATH 中。</translation></message>
<message><source>Quick, for simple jobs</source><translation>速度快，适合简单任务</translation></message>
<message><source>Raise the context length in Ollama’s settings, or set OLLAMA_CONTEXT_LENGTH to 64000, and restart it.</source><translation>请在 Ollama 的设置中增大上下文长度，或将 OLLAMA_CONTEXT_LENGTH 设为 64000，然后重启它。</translation></message>
<message><source>Read</source><translation>已读取</translation></message>
<message><source>Read more of {url}</source><translation>继续读取 {url}</translation></message>
<message><source>Read the text</source><translation>已读取文本</translation></message>
<message><source>Read {file} of the skill {name}</source><translation>读取技能 {name} 的 {file}</translation></message>
<message><source>Read {number} of {number2} pages</source><translation>已读取 {number} 页，共 {number2} 页</translation></message>
<message><source>Read {number} of {number2} pages, no text on {words}</source><translation>已读取 {number} 页，共 {number2} 页，{words}没有文本</translation></message>
<message><source>Read {number} of {number2} sheets</source><translation>已读取 {number} 个工作表，共 {number2} 个</translation></message>
<message><source>Read {number} of {number2} slides</source><translation>已读取 {number} 张幻灯片，共 {number2} 张</translation></message>
<message numerus="yes"><source>Read {number} of {n} characters</source><translation><numerusform>已读取 {number} 个字符，共 {n} 个</numerusform></translation></message>
<message numerus="yes"><source>Read {n} characters</source><translation><numerusform>已读取 {n} 个字符</numerusform></translation></message>
<message numerus="yes"><source>Read {n} lines</source><translation><numerusform>已读取 {n} 行</numerusform></translation></message>
<message numerus="yes"><source>Read {n} lines, probably {name}</source><translation><numerusform>已读取 {n} 行，编码可能是 {name}</numerusform></translation></message>
<message numerus="yes"><source>Read {n} pages</source><translation><numerusform>已读取 {n} 页</numerusform></translation></message>
<message numerus="yes"><source>Read {n} pages, no text on {words}</source><translation><numerusform>已读取 {n} 页，{words}没有文本</numerusform></translation></message>
<message numerus="yes"><source>Read {n} sheets</source><translation><numerusform>已读取 {n} 个工作表</numerusform></translation></message>
<message numerus="yes"><source>Read {n} slides</source><translation><numerusform>已读取 {n} 张幻灯片</numerusform></translation></message>
<message><source>Read {shown}</source><translation>读取 {shown}</translation></message>
<message><source>Reading the conversation… {share}%</source><translation>正在读取对话… {share}%</translation></message>
<message><source>Reading {file} of the skill {name}</source><translation>正在读取技能 {name} 的 {file}</translation></message>
<message><source>Reading {shown}</source><translation>正在读取 {shown}</translation></message>
<message><source>Reading {site}</source><translation>正在读取 {site}</translation></message>
<message><source>Recall an earlier passage</source><translation>回忆之前的段落</translation></message>
<message><source>Recall “{query}”</source><translation>回忆“{query}”</translation></message>
<message><source>Recalling an earlier passage</source><translation>正在回忆之前的段落</translation></message>
<message><source>Recalling “{query}”</source><translation>正在回忆“{query}”</translation></message>
<message><source>Redoing: {number} of {number2}</source><translation>正在重做：{number} / {number2}</translation></message>
<message numerus="yes"><source>Reread {n} characters</source><translation><numerusform>已重读 {n} 个字符</numerusform></translation></message>
<message><source>Run a Python script</source><translation>运行 Python 脚本</translation></message>
<message><source>Run {name}</source><translation>运行 {name}</translation></message>
<message><source>Running a Python script</source><translation>正在运行 Python 脚本</translation></message>
<message><source>Running in the background</source><translation>正在后台运行</translation></message>
<message><source>Running {name}</source><translation>正在运行 {name}</translation></message>
<message><source>Running {value}</source><translation>正在运行 {value}</translation></message>
<message><source>Save a memory</source><translation>保存记忆</translation></message>
<message><source>Save it again to retry.</source><translation>再次保存即可重试。</translation></message>
<message><source>Save it as a file in the workspace, and ask about that.</source><translation>请将它保存为工作区中的文件，再针对该文件提问。</translation></message>
<message><source>Saved for all chats</source><translation>已为所有对话保存</translation></message>
<message><source>Saved for this folder</source><translation>已为此文件夹保存</translation></message>
<message><source>Saving a memory</source><translation>正在保存记忆</translation></message>
<message><source>Search Brave for “{query}”</source><translation>在 Brave 上搜索“{query}”</translation></message>
<message><source>Search SearXNG at {siteof} for “{query}”</source><translation>在 {siteof} 的 SearXNG 上搜索“{query}”</translation></message>
<message><source>Search the web for “{query}”</source><translation>在网上搜索“{query}”</translation></message>
<message><source>Search the workspace for “{wanted}”</source><translation>在工作区中搜索“{wanted}”</translation></message>
<message><source>Search with the model’s provider for “{query}”</source><translation>通过模型的提供商搜索“{query}”</translation></message>
<message><source>Search {shown} for “{wanted}”</source><translation>在 {shown} 中搜索“{wanted}”</translation></message>
<message><source>Searching the web for “{query}”</source><translation>正在网上搜索“{query}”</translation></message>
<message><source>Searching the workspace for “{wanted}”</source><translation>正在工作区中搜索“{wanted}”</translation></message>
<message><source>Searching {shown} for “{wanted}”</source><translation>正在 {shown} 中搜索“{wanted}”</translation></message>
<message><source>Session {name} is open in another window or command.</source><translation>对话 {name} 已在其他窗口或命令中打开。</translation></message>
<message><source>Session {name} was saved by a newer Desktop Agent.</source><translation>对话 {name} 由较新版本的 Desktop Agent 保存。</translation></message>
<message><source>Set it and start Desktop Agent again.</source><translation>请设置该变量并重新启动 Desktop Agent。</translation></message>
<message><source>Set its price in Settings.</source><translation>请在设置中填写它的价格。</translation></message>
<message><source>Sheet {name} is no longer hidden.</source><translation>工作表 {name} 已取消隐藏。</translation></message>
<message><source>Sheet {name} is now hidden.</source><translation>工作表 {name} 现已隐藏。</translation></message>
<message><source>Sheet {name} was added.</source><translation>已添加工作表 {name}。</translation></message>
<message><source>Sheet {name} was removed.</source><translation>已移除工作表 {name}。</translation></message>
<message><source>Sheet {was} was renamed to {name}.</source><translation>工作表 {was} 已重命名为 {name}。</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Skills</source><translation>技能</translation></message>
<message><source>Something else is at {there} now, so it stays at {here}.</source><translation>{there} 现在已有其他内容，因此它留在 {here}。</translation></message>
<message><source>Something else is in its place now.</source><translation>它的位置上现在有其他内容。</translation></message>
<message><source>Something that is not an ordinary file is there now.</source><translation>那里现在的内容不是普通文件。</translation></message>
<message><source>Something went wrong in the app ({name}: {str}).</source><translation>应用出错了（{name}：{str}）。</translation></message>
<message><source>Spending</source><translation>花费</translation></message>
<message><source>Start a new one, or choose a larger model.</source><translation>请开始新对话，或选择更大的模型。</translation></message>
<message><source>Start a new one.</source><translation>请开始新对话。</translation></message>
<message><source>Start llama-server with a larger --ctx-size.</source><translation>请使用更大的 --ctx-size 启动 llama-server。</translation></message>
<message><source>Start the model server, or check its address in Settings.</source><translation>请启动模型服务器，或在设置中检查其地址。</translation></message>
<message><source>Steadier over many steps</source><translation>多步任务中更稳定</translation></message>
<message><source>Stop background command {id}</source><translation>停止后台命令 {id}</translation></message>
<message><source>Stop it first.</source><translation>请先停止它。</translation></message>
<message><source>Stop it, or wait for its end.</source><translation>请停止它，或等它结束。</translation></message>
<message><source>Stopped</source><translation>已停止</translation></message>
<message><source>Stopped part of the way with {name}.</source><translation>处理 {name} 时中途停止。</translation></message>
<message><source>Stopped while running</source><translation>运行中被停止</translation></message>
<message><source>Stopped.</source><translation>已停止。</translation></message>
<message><source>Stopping background command {id}</source><translation>正在停止后台命令 {id}</translation></message>
<message><source>Sub-agent: {value}</source><translation>子智能体：{value}</translation></message>
<message><source>Sub-agents</source><translation>子智能体</translation></message>
<message><source>That is too long for this model: it would take over a third of its window.</source><translation>对此模型来说太长：会占用超过三分之一的窗口。</translation></message>
<message><source>That persona comes with Desktop Agent, and cannot be deleted.</source><translation>该角色是 Desktop Agent 内置的，无法删除。</translation></message>
<message><source>That server may pass it on to another.</source><translation>该服务器可能会将其转发给其他服务器。</translation></message>
<message><source>That step is not finished.</source><translation>该步骤尚未完成。</translation></message>
<message><source>The agent is still working.</source><translation>智能体仍在工作。</translation></message>
<message><source>The app cannot see what this tool changes.</source><translation>应用无法得知此工具更改了什么。</translation></message>
<message><source>The app cannot see what this tool runs.</source><translation>应用无法得知此工具运行了什么。</translation></message>
<message><source>The app cannot see what this tool sends.</source><translation>应用无法得知此工具发送了什么。</translation></message>
<message><source>The app closed before this was finished.</source><translation>应用在此操作完成前已关闭。</translation></message>
<message><source>The app has one only on Linux and macOS.</source><translation>本应用仅在 Linux 和 macOS 上提供沙盒。</translation></message>
<message><source>The app runs this model itself, so the chat stays on this computer.</source><translation>此模型由应用自行运行，因此对话留在本机。</translation></message>
<message><source>The cause: {causeof}</source><translation>原因：{causeof}</translation></message>
<message><source>The cause: {problems}</source><translation>原因：{problems}</translation></message>
<message><source>The certificate of {host} is not trusted.</source><translation>{host} 的证书不受信任。</translation></message>
<message><source>The chat goes to {address} on this computer.</source><translation>对话会发送到本机的 {address}。</translation></message>
<message><source>The chat was not brought back: {strerror}.</source><translation>未能恢复对话：{strerror}。</translation></message>
<message><source>The chat was not brought back: {words}.</source><translation>未能恢复对话：{words}。</translation></message>
<message><source>The chat was not deleted: {strerror}.</source><translation>未能删除对话：{strerror}。</translation></message>
<message><source>The chat was not deleted: {words}.</source><translation>未能删除对话：{words}。</translation></message>
<message><source>The chat was not erased.</source><translation>未能彻底删除对话。</translation></message>
<message><source>The chat was not erased: {strerror}.</source><translation>未能彻底删除对话：{strerror}。</translation></message>
<message><source>The chat was not erased: {words}.</source><translation>未能彻底删除对话：{words}。</translation></message>
<message><source>The connection to {baseurl} was removed.</source><translation>到 {baseurl} 的连接已被移除。</translation></message>
<message><source>The connection to {host} failed ({name}).</source><translation>连接 {host} 失败（{name}）。</translation></message>
<message><source>The conversation is being summed up.</source><translation>正在总结对话。</translation></message>
<message><source>The conversation is being taken back.</source><translation>正在回退对话。</translation></message>
<message><source>The cost of {name} is unknown, so the caps on cost cannot count it.</source><translation>{name} 的费用未知，因此费用上限无法将其计入。</translation></message>
<message><source>The disk is full.</source><translation>磁盘已满。</translation></message>
<message><source>The disk that holds the undo history ({store}) is full.</source><translation>存放撤销历史（{store}）的磁盘已满。</translation></message>
<message><source>The download of {name} ended early.</source><translation>{name} 的下载提前中断。</translation></message>
<message><source>The error log has more.</source><translation>详情见错误日志。</translation></message>
<message><source>The files that this turn changed cannot be listed.</source><translation>无法列出本轮更改的文件。</translation></message>
<message><source>The folder {shown} is missing.</source><translation>文件夹 {shown} 不见了。</translation></message>
<message><source>The key for {title} could not be read.</source><translation>无法读取 {title} 的密钥。</translation></message>
<message><source>The key for {title} is missing from the keyring.</source><translation>密钥环中没有 {title} 的密钥。</translation></message>
<message><source>The key for {title} should be in the environment variable {keyvariable}, which is empty.</source><translation>{title} 的密钥应在环境变量 {keyvariable} 中，但该变量为空。</translation></message>
<message><source>The key for {title} should be in the environment variable {keyvariable}, which is not set.</source><translation>{title} 的密钥应在环境变量 {keyvariable} 中，但该变量未设置。</translation></message>
<message><source>The key is empty, so nothing was saved.</source><translation>密钥为空，未保存任何内容。</translation></message>
<message><source>The key is held in memory for this run only.</source><translation>密钥仅在本次运行期间保存在内存中。</translation></message>
<message><source>The key may still be in it, as “desktop-agent/{connectionid}”.</source><translation>密钥可能仍在其中，名为“desktop-agent/{connectionid}”。</translation></message>
<message><source>The keyring is turned off by PYTHON_KEYRING_BACKEND or keyringrc.cfg.</source><translation>密钥环已被 PYTHON_KEYRING_BACKEND 或 keyringrc.cfg 关闭。</translation></message>
<message><source>The keyring named in PYTHON_KEYRING_BACKEND or keyringrc.cfg could not be loaded.</source><translation>无法加载 PYTHON_KEYRING_BACKEND 或 keyringrc.cfg 中指定的密钥环。</translation></message>
<message><source>The keyring {name} is not used, because it may not protect keys.</source><translation>未使用密钥环 {name}，因为它可能无法保护密钥。</translation></message>
<message><source>The list of unconfirmed instructions could not be saved: {strerror}.</source><translation>无法保存未确认指令的列表：{strerror}。</translation></message>
<message><source>The list of unconfirmed instructions could not be saved: {words}.</source><translation>无法保存未确认指令的列表：{words}。</translation></message>
<message><source>The list of unconfirmed instructions, {path}, cannot be read.</source><translation>无法读取未确认指令的列表 {path}。</translation></message>
<message><source>The message has {number} characters, and the limit is {number2}.</source><translation>消息有 {number} 个字符，上限为 {number2}。</translation></message>
<message><source>The message is empty.</source><translation>消息为空。</translation></message>
<message><source>The model answered without searching.</source><translation>模型未搜索就作了回答。</translation></message>
<message><source>The model could not sum up the conversation, and nothing was lost.</source><translation>模型未能总结对话，但没有丢失任何内容。</translation></message>
<message><source>The model ended its turn without an answer.</source><translation>模型未作回答就结束了本轮。</translation></message>
<message><source>The model refused to answer.</source><translation>模型拒绝回答。</translation></message>
<message><source>The model's window of {number} tokens is too small: the tools and instructions alone take about {number2}.</source><translation>模型的窗口只有 {number} 个词元，太小了：仅工具和指令就占约 {number2} 个。</translation></message>
<message><source>The most capable, and quick for its size</source><translation>能力最强，相对其规模也很快</translation></message>
<message><source>The pasted text could not be saved: {strerror}.</source><translation>无法保存粘贴的文本：{strerror}。</translation></message>
<message><source>The persona and the tools can change only between turns.</source><translation>角色和工具只能在两轮之间更改。</translation></message>
<message><source>The persona's skill {skill} is not active.</source><translation>角色的技能 {skill} 未启用。</translation></message>
<message><source>The picture cannot be attached, because {words}.</source><translation>无法附加图片：{words}。</translation></message>
<message><source>The program {name} was not found.</source><translation>未找到程序 {name}。</translation></message>
<message><source>The provider’s search failed ({code}).</source><translation>提供商的搜索失败（{code}）。</translation></message>
<message><source>The provider’s search failed.</source><translation>提供商的搜索失败。</translation></message>
<message><source>The reply from {host} broke off before its end.</source><translation>{host} 的回复在结束前中断。</translation></message>
<message><source>The reply was cut off at the model's output limit.</source><translation>回复因达到模型的输出上限而被截断。</translation></message>
<message><source>The repository was changed afterwards, so all of it stays.</source><translation>仓库之后被更改过，因此整体保持不变。</translation></message>
<message><source>The server dropped part of this conversation to fit a window of about {number} tokens, so the model may have missed something.</source><translation>服务器为适应约 {number} 个词元的窗口丢弃了部分对话，模型可能遗漏了某些内容。</translation></message>
<message><source>The server refused an image, so the model got a note in place of each.</source><translation>服务器拒绝了一张图片，因此每张图片都以一条说明代替。</translation></message>
<message><source>The server said: “{quote}”</source><translation>服务器返回：“{quote}”</translation></message>
<message><source>The session is closed.</source><translation>对话已关闭。</translation></message>
<message><source>The summary cannot change during a turn.</source><translation>一轮进行中无法更改摘要。</translation></message>
<message><source>The summary is empty.</source><translation>摘要为空。</translation></message>
<message><source>The system could not restore it: {strerror}.</source><translation>系统无法还原它：{strerror}。</translation></message>
<message><source>The system could not restore it: {words}.</source><translation>系统无法还原它：{words}。</translation></message>
<message><source>The system denies access to it.</source><translation>系统拒绝访问它。</translation></message>
<message><source>The temperature must be from 0 to {maxtemperature}.</source><translation>温度必须在 0 到 {maxtemperature} 之间。</translation></message>
<message><source>The undo history in {store} could not be used: {detail}.</source><translation>无法使用 {store} 中的撤销历史：{detail}。</translation></message>
<message><source>The web</source><translation>网络</translation></message>
<message><source>The workspace {workspace} is not a folder.</source><translation>工作区 {workspace} 不是文件夹。</translation></message>
<message><source>There is already a persona named {name}.</source><translation>已有名为 {name} 的角色。</translation></message>
<message><source>There is more here than the {size} that undo keeps, so it cannot bring back the larger files.</source><translation>这里的内容超过了撤销可保留的 {size}，因此较大的文件无法恢复。</translation></message>
<message><source>There is no ended turn to go on from.</source><translation>没有可以继续的已结束轮次。</translation></message>
<message><source>There is no persona “{wanted}”.</source><translation>没有名为“{wanted}”的角色。</translation></message>
<message><source>There is no sandbox here, so it can do anything that you can.</source><translation>这里没有沙盒，因此你能做的事它都能做。</translation></message>
<message><source>There is no sandbox, so a command can do anything that you can, and asks first.</source><translation>没有沙盒，你能做的事命令都能做，因此会先询问。</translation></message>
<message><source>These are back without some of their tags or other extended attributes: {names}.</source><translation>以下文件已恢复，但缺少部分标签或其他扩展属性：{names}。</translation></message>
<message><source>These are back, but are no longer hard links to all their other names: {names}.</source><translation>以下文件已恢复，但不再与其所有其他名称保持硬链接：{names}。</translation></message>
<message><source>These changes are no longer in the undo history, so they cannot be taken back.</source><translation>这些更改已不在撤销历史中，因此无法撤回。</translation></message>
<message><source>These words may have come from a file or a page, so check that they are what you want.</source><translation>这些文字可能来自某个文件或网页，请确认它们符合你的意愿。</translation></message>
<message><source>They are kept as comments, or under names that end in .disabled.</source><translation>它们以注释形式保留，或改为以 .disabled 结尾的名称。</translation></message>
<message><source>They are not followed until you accept them.</source><translation>在你接受之前，不会遵循这些指令。</translation></message>
<message><source>This answer cannot have the scope {scope}.</source><translation>此答复不能使用范围 {scope}。</translation></message>
<message><source>This cannot be undone.</source><translation>此操作无法撤销。</translation></message>
<message><source>This change cannot be made.</source><translation>无法进行此更改。</translation></message>
<message><source>This chat holds text that you did not type, so check that these words are what you want.</source><translation>此对话含有并非你输入的文本，请确认这些文字符合你的意愿。</translation></message>
<message><source>This chat is not being saved: {strerror}.</source><translation>此对话未被保存：{strerror}。</translation></message>
<message><source>This chat is not being saved: {words}.</source><translation>此对话未被保存：{words}。</translation></message>
<message><source>This chat is open in another window or command, so it was not deleted.</source><translation>此对话已在其他窗口或命令中打开，因此未删除。</translation></message>
<message><source>This computer does not trust the certificate of {host}.</source><translation>本机不信任 {host} 的证书。</translation></message>
<message><source>This conversation is too long for {name}.</source><translation>此对话对 {name} 来说太长。</translation></message>
<message><source>This database is open in another program.</source><translation>此数据库已在其他程序中打开。</translation></message>
<message><source>This database was changed afterwards, so it stays as it is, with its journal files.</source><translation>此数据库之后又被更改，因此它及其日志文件保持不变。</translation></message>
<message><source>This goes to the MCP server “{name}”.</source><translation>这将发送到 MCP 服务器“{name}”。</translation></message>
<message><source>This happened after the app had closed unexpectedly, so it may be your own change.</source><translation>这发生在应用意外关闭之后，因此可能是你自己的更改。</translation></message>
<message><source>This llama.cpp does not know the model's architecture.</source><translation>此 llama.cpp 不支持该模型的架构。</translation></message>
<message><source>This model cannot see images, so it got a note in place of each.</source><translation>此模型无法查看图片，因此每张图片都以一条说明代替。</translation></message>
<message><source>This sends data to {url}, unencrypted, with your secret for {join}.</source><translation>这会将数据连同你的 {join} 机密以未加密方式发送到 {url}。</translation></message>
<message><source>This sends data to {url}, unencrypted.</source><translation>这会将数据以未加密方式发送到 {url}。</translation></message>
<message><source>This sends data to {url}, with your secret for {join}.</source><translation>这会将数据连同你的 {join} 机密发送到 {url}。</translation></message>
<message><source>This sends data to {url}.</source><translation>这会将数据发送到 {url}。</translation></message>
<message><source>This session cannot read files.</source><translation>此对话无法读取文件。</translation></message>
<message><source>This session keeps no checkpoints.</source><translation>此对话不保留检查点。</translation></message>
<message><source>This turn has cost {words}, and the cap for a turn is {words2}.</source><translation>本轮已花费 {words}，每轮上限为 {words2}。</translation></message>
<message numerus="yes"><source>This turn has reached its cap of {n} requests to the model.</source><translation><numerusform>本轮已达到向模型发出 {n} 次请求的上限。</numerusform></translation></message>
<message><source>This version of macOS has no sandbox-exec.</source><translation>此版本的 macOS 没有 sandbox-exec。</translation></message>
<message><source>Timed out after {number} s</source><translation>{number} 秒后超时</translation></message>
<message><source>To</source><translation>到</translation></message>
<message><source>To avoid entering it each time, put it in an environment variable and name that in the connection.</source><translation>为免每次输入，可将它放入环境变量，并在连接中填写变量名。</translation></message>
<message><source>To the trash</source><translation>移至回收站</translation></message>
<message><source>Today has cost {words}, and the cap for a day is {words2}.</source><translation>今天已花费 {words}，每日上限为 {words2}。</translation></message>
<message numerus="yes"><source>Today has reached its cap of {n} messages.</source><translation><numerusform>今天已达到 {n} 条消息的上限。</numerusform></translation></message>
<message><source>Tools of MCP servers</source><translation>MCP 服务器的工具</translation></message>
<message><source>Try again in a moment.</source><translation>请稍后重试。</translation></message>
<message><source>Try again later.</source><translation>请稍后重试。</translation></message>
<message><source>Try again.</source><translation>请重试。</translation></message>
<message><source>Trying llama.cpp</source><translation>正在试运行 llama.cpp</translation></message>
<message><source>Turn {turn} did not change {join}, and {number} more.</source><translation>第 {turn} 轮没有更改 {join} 及另外 {number} 项。</translation></message>
<message><source>Turn {turn} did not change {join}.</source><translation>第 {turn} 轮没有更改 {join}。</translation></message>
<message><source>Turn {turn} of this session changed no files.</source><translation>此对话的第 {turn} 轮没有更改文件。</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>Undo cannot bring back a file of more than {size} if it is changed or deleted: {names}.</source><translation>超过 {size} 的文件被更改或删除后，撤销无法恢复：{names}。</translation></message>
<message><source>Undo cannot bring back what is stored only in the cloud: {names}.</source><translation>撤销无法恢复仅存储在云端的内容：{names}。</translation></message>
<message><source>Undo cannot bring back what it cannot read: {names}.</source><translation>撤销无法恢复它读取不了的内容：{names}。</translation></message>
<message><source>Undo covers only the workspace.</source><translation>撤销仅覆盖工作区。</translation></message>
<message numerus="yes"><source>Undo does not cover a folder of more than {n} files: {names}.</source><translation><numerusform>撤销不覆盖文件数超过 {n} 的文件夹：{names}。</numerusform></translation></message>
<message><source>Undo does not cover a whole home folder or drive: {names}.</source><translation>撤销不覆盖整个主文件夹或驱动器：{names}。</translation></message>
<message><source>Undo does not cover it.</source><translation>撤销无法覆盖此操作。</translation></message>
<message><source>Undo does not cover the app's own files: {names}.</source><translation>撤销不覆盖应用自身的文件：{names}。</translation></message>
<message><source>Undo keeps no copy of these folders, which their programs can make again: {names}.</source><translation>撤销功能不保存这些文件夹的副本，相应程序可以重新生成它们：{names}。</translation></message>
<message><source>Undo may miss some of “{title}”.</source><translation>撤销可能会遗漏“{title}”的部分更改。</translation></message>
<message><source>Undoing: {number} of {number2}</source><translation>正在撤销：{number} / {number2}</translation></message>
<message><source>Unless you allow more, they can change only the workspace, and cannot reach your home folder, secrets files or the network.</source><translation>除非你另行允许，它们只能更改工作区，无法访问你的主文件夹、机密文件或网络。</translation></message>
<message><source>Unlock the keyring and try again.</source><translation>请解锁密钥环后重试。</translation></message>
<message><source>Update the app to open it.</source><translation>请更新应用后再打开。</translation></message>
<message><source>Update the app.</source><translation>请更新应用。</translation></message>
<message><source>Update the engine, or choose another model.</source><translation>请更新引擎，或选择其他模型。</translation></message>
<message><source>Update the plan</source><translation>更新计划</translation></message>
<message><source>Updating the plan</source><translation>正在更新计划</translation></message>
<message><source>Use the skill {name}</source><translation>使用技能 {name}</translation></message>
<message><source>Use {name} from {name2}</source><translation>使用 {name2} 的 {name}</translation></message>
<message><source>Using {name} from {name2}</source><translation>正在使用 {name2} 的 {name}</translation></message>
<message><source>View the memories</source><translation>查看记忆</translation></message>
<message><source>Viewing the memories</source><translation>正在查看记忆</translation></message>
<message><source>Wait a little and try again.</source><translation>请稍等片刻后重试。</translation></message>
<message><source>Wait for it.</source><translation>请等待完成。</translation></message>
<message><source>Wait until that is done.</source><translation>请等待完成。</translation></message>
<message><source>Waiting for another task to finish in this folder</source><translation>正在等待此文件夹中的另一项任务完成</translation></message>
<message><source>Waiting for other requests to end, since today’s cap is near…</source><translation>今天的上限将近，正在等待其他请求结束…</translation></message>
<message><source>Waiting for the model to finish another request…</source><translation>正在等待模型完成另一个请求…</translation></message>
<message><source>Web</source><translation>网络</translation></message>
<message><source>Webhook tools</source><translation>Webhook 工具</translation></message>
<message><source>Webhooks</source><translation>Webhook</translation></message>
<message><source>What has arrived is kept, so the download can be resumed.</source><translation>已下载的部分会保留，可以继续下载。</translation></message>
<message><source>What is there now cannot be read, so it could not be brought back again.</source><translation>现有内容无法读取，因此之后将无法恢复。</translation></message>
<message><source>What is there now is larger than the {size} that undo keeps, so it could not be brought back again.</source><translation>现有内容超过了撤销可保留的 {size}，因此之后将无法恢复。</translation></message>
<message><source>What it sends cannot be taken back.</source><translation>发送出去的内容无法收回。</translation></message>
<message><source>Whatever is written in it goes to {site}.</source><translation>其中写入的任何内容都会发送到 {site}。</translation></message>
<message><source>Write {shown}</source><translation>写入 {shown}</translation></message>
<message><source>Writing {shown}</source><translation>正在写入 {shown}</translation></message>
<message numerus="yes"><source>Wrote {n} lines</source><translation><numerusform>已写入 {n} 行</numerusform></translation></message>
<message><source>You can undo this.</source><translation>此操作可以撤销。</translation></message>
<message><source>You can undo what it changes in the workspace.</source><translation>它在工作区中所做的更改可以撤销。</translation></message>
<message><source>Your account at {host} is out of credit or at its spending limit.</source><translation>你在 {host} 的账户余额不足或已达到消费限额。</translation></message>
<message><source>Your messages, and what the agent reads, are sent to {address}.</source><translation>你的消息和智能体读取的内容会发送到 {address}。</translation></message>
<message><source>Your messages, and what the agent reads, are sent to {baseurl}.</source><translation>你的消息和智能体读取的内容会发送到 {baseurl}。</translation></message>
<message><source>a number</source><translation>数字</translation></message>
<message><source>a whole number</source><translation>整数</translation></message>
<message><source>at least {words}, {size}</source><translation>至少 {words}，{size}</translation></message>
<message><source>empty</source><translation>空</translation></message>
<message><source>it describes no persona.</source><translation>其中没有描述任何角色。</translation></message>
<message><source>line {line}</source><translation>第 {line} 行</translation></message>
<message><source>line {number}</source><translation>第 {number} 行</translation></message>
<message><source>llama.cpp could not be installed.</source><translation>无法安装 llama.cpp。</translation></message>
<message><source>llama.cpp could not load {name}.</source><translation>llama.cpp 无法加载 {name}。</translation></message>
<message><source>llama.cpp is not installed.</source><translation>未安装 llama.cpp。</translation></message>
<message><source>llama.cpp stopped while running {name}.</source><translation>llama.cpp 在运行 {name} 时停止。</translation></message>
<message><source>llama.cpp was downloaded, but does not run on this computer.</source><translation>llama.cpp 已下载，但无法在本机运行。</translation></message>
<message><source>not counted</source><translation>未统计</translation></message>
<message><source>only the link</source><translation>仅链接</translation></message>
<message><source>page {number}</source><translation>第 {number} 页</translation></message>
<message><source>pages {numbers}</source><translation>第 {numbers} 页</translation></message>
<message><source>slide {number}</source><translation>第 {number} 张幻灯片</translation></message>
<message><source>true or false</source><translation>true 或 false</translation></message>
<message><source>under $0.0001</source><translation>低于 $0.0001</translation></message>
<message><source>under $0.0001 (estimated)</source><translation>不足 $0.0001（估算）</translation></message>
<message><source>under $0.0001 + unknown</source><translation>低于 $0.0001 + 未知</translation></message>
<message><source>under $0.0001 + unknown (estimated)</source><translation>不足 $0.0001 + 未知（估算）</translation></message>
<message><source>unknown</source><translation>未知</translation></message>
<message><source>unknown (estimated)</source><translation>未知（估算）</translation></message>
<message><source>{filename} could not be changed: {strerror}.</source><translation>无法更改 {filename}：{strerror}。</translation></message>
<message><source>{folder} could not be changed: {strerror}.</source><translation>无法更改 {folder}：{strerror}。</translation></message>
<message><source>{folder} is not one of the knowledge base's folders.</source><translation>{folder} 不是知识库中的文件夹。</translation></message>
<message><source>{given} cannot be attached, because it is not a file.</source><translation>无法附加 {given}，因为它不是文件。</translation></message>
<message><source>{given} cannot be attached: {getattr}.</source><translation>无法附加 {given}：{getattr}。</translation></message>
<message><source>{given} cannot be attached: {words}.</source><translation>无法附加 {given}：{words}。</translation></message>
<message><source>{host} could not finish the request (HTTP {status}).</source><translation>{host} 未能完成请求（HTTP {status}）。</translation></message>
<message><source>{host} could not finish the request.</source><translation>{host} 未能完成请求。</translation></message>
<message><source>{host} did not answer like a model server.</source><translation>{host} 的响应不像模型服务器。</translation></message>
<message><source>{host} did not give out {name} (HTTP {statuscode}).</source><translation>{host} 未提供 {name}（HTTP {statuscode}）。</translation></message>
<message><source>{host} does not allow this request with your API key.</source><translation>{host} 不允许使用你的 API 密钥发出此请求。</translation></message>
<message><source>{host} gave no size and checksum for {name}, so it was not downloaded.</source><translation>{host} 未提供 {name} 的大小和校验和，因此未下载。</translation></message>
<message><source>{host} has no model “{name}”.</source><translation>{host} 没有模型“{name}”。</translation></message>
<message><source>{host} is limiting how fast you can use it.</source><translation>{host} 正在限制你的使用频率。</translation></message>
<message><source>{host} needs an API key.</source><translation>{host} 需要 API 密钥。</translation></message>
<message><source>{host} no longer accepts the earlier thinking in this conversation.</source><translation>{host} 不再接受此对话中之前的思考内容。</translation></message>
<message><source>{host} redirects to another address.</source><translation>{host} 重定向到了其他地址。</translation></message>
<message><source>{host} refused the API key.</source><translation>{host} 拒绝了 API 密钥。</translation></message>
<message><source>{host} rejected the request.</source><translation>{host} 拒绝了请求。</translation></message>
<message><source>{kind} did not start ({fault}).</source><translation>{kind} 未能启动（{fault}）。</translation></message>
<message><source>{model} is not a GGUF file, and the model in use has no server to ask for it.</source><translation>{model} 不是 GGUF 文件，而当前模型也没有可请求的服务器。</translation></message>
<message><source>{names} are outside the workspace.</source><translation>{names} 在工作区之外。</translation></message>
<message><source>{names} are part of Git's own records, which can make Git run programs.</source><translation>{names} 属于 Git 的内部记录，可能让 Git 运行程序。</translation></message>
<message><source>{names} are part of this app's own settings and data.</source><translation>{names} 属于本应用自身的设置和数据。</translation></message>
<message><source>{names} can make programs start by themselves, such as when you log in or open the folder.</source><translation>{names} 可能让程序自行启动，例如在你登录或打开该文件夹时。</translation></message>
<message><source>{names} is outside the workspace.</source><translation>{names} 在工作区之外。</translation></message>
<message><source>{names} is part of Git's own records, which can make Git run programs.</source><translation>{names} 属于 Git 的内部记录，可能让 Git 运行程序。</translation></message>
<message><source>{names} is part of this app's own settings and data.</source><translation>{names} 属于本应用自身的设置和数据。</translation></message>
<message><source>{names} may hold passwords or keys.</source><translation>{names} 可能含有密码或密钥。</translation></message>
<message><source>{name} (cannot be opened)</source><translation>{name}（无法打开）</translation></message>
<message><source>{name} arrived with the wrong checksum and was deleted.</source><translation>{name} 的校验和不正确，已被删除。</translation></message>
<message><source>{name} cannot use tools natively.</source><translation>{name} 原生不支持工具。</translation></message>
<message><source>{name} had not loaded after {number} minutes.</source><translation>{name} 在 {number} 分钟后仍未加载完成。</translation></message>
<message><source>{name} has a window of {trainedwindow} tokens, too few for a chat.</source><translation>{name} 的窗口只有 {trainedwindow} 个词元，不足以进行对话。</translation></message>
<message><source>{name} was unloaded while it was answering.</source><translation>{name} 在回答时被卸载。</translation></message>
<message><source>{number} of {number2} done</source><translation>已完成 {number} / {number2}</translation></message>
<message numerus="yes"><source>{n} bytes</source><translation><numerusform>{n} 字节</numerusform></translation></message>
<message numerus="yes"><source>{n} charts</source><translation><numerusform>{n} 个图表</numerusform></translation></message>
<message numerus="yes"><source>{n} comments</source><translation><numerusform>{n} 条批注</numerusform></translation></message>
<message numerus="yes"><source>{n} documents, {words}</source><translation><numerusform>{n} 个文档，{words}</numerusform></translation></message>
<message numerus="yes"><source>{n} files</source><translation><numerusform>{n} 个文件</numerusform></translation></message>
<message numerus="yes"><source>{n} files and {words}</source><translation><numerusform>{n} 个文件和 {words}</numerusform></translation></message>
<message numerus="yes"><source>{n} folders</source><translation><numerusform>{n} 个文件夹</numerusform></translation></message>
<message numerus="yes"><source>{n} memories</source><translation><numerusform>{n} 条记忆</numerusform></translation></message>
<message numerus="yes"><source>{n} other parts</source><translation><numerusform>{n} 个其他部分</numerusform></translation></message>
<message numerus="yes"><source>{n} passages</source><translation><numerusform>{n} 个段落</numerusform></translation></message>
<message numerus="yes"><source>{n} pictures</source><translation><numerusform>{n} 张图片</numerusform></translation></message>
<message numerus="yes"><source>{n} pivot tables</source><translation><numerusform>{n} 个数据透视表</numerusform></translation></message>
<message numerus="yes"><source>{n} results</source><translation><numerusform>{n} 条结果</numerusform></translation></message>
<message numerus="yes"><source>{n} shapes</source><translation><numerusform>{n} 个形状</numerusform></translation></message>
<message numerus="yes"><source>{n} skills</source><translation><numerusform>{n} 个技能</numerusform></translation></message>
<message numerus="yes"><source>{n} tables</source><translation><numerusform>{n} 个表格</numerusform></translation></message>
<message><source>{path} could not be deleted: {strerror}.</source><translation>无法删除 {path}：{strerror}。</translation></message>
<message><source>{path} is from a newer version of Desktop Agent.</source><translation>{path} 来自更新版本的 Desktop Agent。</translation></message>
<message><source>{shown} cannot be opened as a folder: {strerror}.</source><translation>无法将 {shown} 作为文件夹打开：{strerror}。</translation></message>
<message><source>{shown} holds Desktop Agent's own data, so it is not indexed.</source><translation>{shown} 含有 Desktop Agent 自身的数据，因此不建立索引。</translation></message>
<message><source>{shown} is no longer a folder.</source><translation>{shown} 已不再是文件夹。</translation></message>
<message><source>{shown} is now a link, which could lead anywhere.</source><translation>{shown} 现在是一个链接，可能指向任何位置。</translation></message>
<message><source>{shown} may hold keys or passwords, so it is not indexed.</source><translation>{shown} 可能含有密钥或密码，因此不建立索引。</translation></message>
<message><source>{target} could not be written: {strerror}.</source><translation>无法写入 {target}：{strerror}。</translation></message>
<message><source>{title} runs this model at {address}, so the chat stays on this computer.</source><translation>{title} 在 {address} 运行此模型，因此对话留在本机。</translation></message>
<message><source>{wanted} is not a usable path to a persona file.</source><translation>{wanted} 不是可用的角色文件路径。</translation></message>
<message><source>{what} needs {size} and some to spare, but the disk that holds {folder} has {size2} free.</source><translation>{what} 需要 {size} 及一些余量，但 {folder} 所在的磁盘只剩 {size2}。</translation></message>
<message><source>{words}, {size}</source><translation>{words}，{size}</translation></message>
<message><source>{words}: cannot be shown, because {words2}</source><translation>{words}：无法显示（{words2}）</translation></message>
<message><source>{words}: {number} by {number2} pixels, {size}</source><translation>{words}：{number} × {number2} 像素，{size}</translation></message>
<message><source>{words}: {number} by {number2} pixels, {size}, the first of {number3} pages or frames</source><translation>{words}：{number} × {number2} 像素，{size}，共 {number3} 页或帧中的第一个</translation></message>
<message><source>{words}: {size} of {size2}</source><translation>{words}：{size} / {size2}</translation></message>
<message><source>{words}…</source><translation>{words}…</translation></message>
</context></TS>
