<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>a stored record is damaged</source>
        <translation>存储的记录已损坏</translation>
    </message>
    <message>
        <source>a register name cannot be empty</source>
        <translation>寄存器名称不能为空</translation>
    </message>
    <message>
        <source>the name &quot;%2&quot; is longer than %1 bytes</source>
        <translation>名称“%2”超过 %1 字节</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is not valid UTF-8</source>
        <translation>名称“%1”不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; contains a control character</source>
        <translation>名称“%1”含有控制字符</translation>
    </message>
    <message>
        <source>the reply has no &quot;%1&quot;</source>
        <translation>响应中缺少“%1”</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 没有响应</translation>
    </message>
    <message>
        <source>cannot reach %1: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>%1 redirects to %2; give the server&apos;s own address</source>
        <translation>%1 重定向到 %2；请提供服务器自身的地址</translation>
    </message>
    <message>
        <source>the token has a space or a control character in it</source>
        <translation>令牌中含有空格或控制字符</translation>
    </message>
    <message>
        <source>%1 does not accept this token</source>
        <translation>%1 不接受此令牌</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2</source>
        <translation>%1 返回 HTTP 状态 %2</translation>
    </message>
    <message>
        <source>%1 does not answer like a regwatch server: %2</source>
        <translation>%1 的响应不像 regwatch 服务器：%2</translation>
    </message>
    <message>
        <source>%1 is not provided</source>
        <translation>%1 未被提供</translation>
    </message>
    <message>
        <source>a server&apos;s address cannot hold a password or a query; give a token in REGWATCH_TOKEN</source>
        <translation>服务器地址不能包含密码或查询；请在 REGWATCH_TOKEN 中提供令牌</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a server&apos;s address; write it like %2</source>
        <translation>“%1”不是服务器地址；请写成 %2 的形式</translation>
    </message>
    <message>
        <source>--allow-host &quot;%1&quot; is not a host name such as registry.example.org</source>
        <translation>--allow-host“%1”不是 registry.example.org 这样的主机名</translation>
    </message>
    <message>
        <source>Add --tokens FILE to require a token, or --open to let anyone read and write registers.</source>
        <translation>添加 --tokens 文件 以要求令牌，或添加 --open 以允许任何人读写寄存器。</translation>
    </message>
    <message>
        <source>Other machines can reach %1. %2</source>
        <translation>其他机器可以访问 %1。%2</translation>
    </message>
    <message>
        <source>With --allow-host, other machines can reach the server through a proxy. %1</source>
        <translation>使用 --allow-host 时，其他机器可通过代理访问服务器。%1</translation>
    </message>
    <message>
        <source>this server does not answer to the host &quot;%1&quot;; see its --allow-host option</source>
        <translation>此服务器不响应主机“%1”；请参阅其 --allow-host 选项</translation>
    </message>
    <message>
        <source>requests from web pages of other sites are refused</source>
        <translation>拒绝来自其他网站页面的请求</translation>
    </message>
    <message>
        <source>to answer through a proxy, the server needs --tokens FILE or --open</source>
        <translation>要通过代理响应，服务器需要 --tokens 文件 或 --open</translation>
    </message>
    <message>
        <source>with --allow-host, operator actions need the server to have --tokens FILE</source>
        <translation>使用 --allow-host 时，操作员操作要求服务器带有 --tokens 文件</translation>
    </message>
    <message>
        <source>operator actions are for localhost only, unless the server has --tokens FILE</source>
        <translation>除非服务器带有 --tokens 文件，否则操作员操作仅限本机</translation>
    </message>
    <message>
        <source>the token is not valid</source>
        <translation>令牌无效</translation>
    </message>
    <message>
        <source>a token is needed: send &quot;Authorization: Bearer TOKEN&quot;</source>
        <translation>需要令牌：请发送 &quot;Authorization: Bearer TOKEN&quot;</translation>
    </message>
    <message>
        <source>this needs the role %1, and the token has the role %2</source>
        <translation>此操作需要 %1 角色，而令牌的角色是 %2</translation>
    </message>
    <message>
        <source>the server is short of memory; try again later</source>
        <translation>服务器内存不足；请稍后重试</translation>
    </message>
    <message>
        <source>the request ends before it is complete</source>
        <translation>请求尚未完整就已结束</translation>
    </message>
    <message>
        <source>the request took too long to arrive</source>
        <translation>请求到达耗时过长</translation>
    </message>
    <message>
        <source>the server has too many connections; try again later</source>
        <translation>服务器连接过多；请稍后重试</translation>
    </message>
    <message>
        <source>Cannot set up the server&apos;s event loop: %1</source>
        <translation>无法建立服务器的事件循环：%1</translation>
    </message>
    <message>
        <source>the chunked encoding of the body is malformed</source>
        <translation>请求体的分块编码格式错误</translation>
    </message>
    <message>
        <source>the URL is longer than %1 MiB</source>
        <translation>URL 超过 %1 MiB</translation>
    </message>
    <message>
        <source>the request line and headers are larger than %1 MiB</source>
        <translation>请求行和请求头超过 %1 MiB</translation>
    </message>
    <message>
        <source>this is not an HTTP request; the server speaks http://, not https://</source>
        <translation>这不是 HTTP 请求；服务器使用 http://，而不是 https://</translation>
    </message>
    <message>
        <source>a header line is not of the form &quot;Name: value&quot;</source>
        <translation>请求头行不符合“名称: 值”的格式</translation>
    </message>
    <message>
        <source>an HTTP/1.1 request needs a Host header</source>
        <translation>HTTP/1.1 请求需要 Host 头</translation>
    </message>
    <message>
        <source>Transfer-Encoding cannot be combined with Content-Length or HTTP/1.0</source>
        <translation>Transfer-Encoding 不能与 Content-Length 或 HTTP/1.0 同时使用</translation>
    </message>
    <message>
        <source>the request line is not of the form &quot;GET /path HTTP/1.1&quot;; a space in a URL is written %20</source>
        <translation>请求行不符合“GET /path HTTP/1.1”的格式；URL 中的空格应写作 %20</translation>
    </message>
    <message>
        <source>this server speaks HTTP/1.1 and HTTP/1.0</source>
        <translation>此服务器支持 HTTP/1.1 和 HTTP/1.0</translation>
    </message>
    <message>
        <source>the path of a request starts with &quot;/&quot;</source>
        <translation>请求路径须以“/”开头</translation>
    </message>
    <message>
        <source>the %1 header is given twice</source>
        <translation>%1 头出现了两次</translation>
    </message>
    <message>
        <source>the Host header is not of the form host:port</source>
        <translation>Host 头不符合 host:port 的格式</translation>
    </message>
    <message>
        <source>Content-Length &quot;%1&quot; is not a number of bytes</source>
        <translation>Content-Length“%1”不是字节数</translation>
    </message>
    <message>
        <source>Transfer-Encoding &quot;%1&quot; is not &quot;chunked&quot;</source>
        <translation>Transfer-Encoding“%1”不是“chunked”</translation>
    </message>
    <message>
        <source>Expect &quot;%1&quot; is not &quot;100-continue&quot;</source>
        <translation>Expect“%1”不是“100-continue”</translation>
    </message>
    <message>
        <source>the body is larger than %1 MiB</source>
        <translation>请求体超过 %1 MiB</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: %2</source>
        <translation>无法监听“%1”：%2</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: write HOST:PORT, such as localhost:8080, [::1]:8080, or :8080 for all addresses</source>
        <translation>无法监听“%1”：请写成 主机:端口，例如 localhost:8080、[::1]:8080，或用 :8080 表示所有地址</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: write localhost:%1 for this machine alone, or :%1 for all addresses</source>
        <translation>无法监听“%1”：仅限本机请写 localhost:%1，所有地址请写 :%1</translation>
    </message>
    <message>
        <source>cannot listen on &quot;%1&quot;: the highest port is 65535</source>
        <translation>无法监听“%1”：最大端口号为 65535</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>无法监听 %1：%2</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3</source>
        <translation>%1 接受 %2，而不是 %3</translation>
    </message>
    <message>
        <source>Cannot read the tokens file %1: %2</source>
        <translation>无法读取令牌文件 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large to be a tokens file</source>
        <translation>%1 太大，不可能是令牌文件</translation>
    </message>
    <message>
        <source>Tokens file %1, line %2: %3</source>
        <translation>令牌文件 %1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>a line starts with viewer, device or operator, followed by the token</source>
        <translation>每行须以 viewer、device 或 operator 开头，后跟令牌</translation>
    </message>
    <message>
        <source>a token consists of ASCII letters, digits and punctuation</source>
        <translation>令牌由 ASCII 字母、数字和标点组成</translation>
    </message>
    <message>
        <source>The tokens file %1 has no tokens: write one ROLE TOKEN pair a line</source>
        <translation>令牌文件 %1 中没有令牌：请每行写一对“角色 令牌”</translation>
    </message>
    <message>
        <source>there can be at most %1 mutes; mute a whole branch instead</source>
        <translation>最多只能有 %1 项静音；请改为对整个分支静音</translation>
    </message>
    <message>
        <source>register &quot;%1&quot;: its value and metadata are larger than 1 MiB</source>
        <translation>寄存器“%1”：其值和元数据超过 1 MiB</translation>
    </message>
    <message>
        <source>the stored data would exceed its limit of %1 bytes (--max-memory)</source>
        <translation>存储的数据将超过 %1 字节的上限（--max-memory）</translation>
    </message>
    <message numerus="yes">
        <source>stopped after %n register(s): %1</source>
        <translation>
            <numerusform>处理 %n 个寄存器后停止：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between register names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1: silent</source>
        <translation>%1：失联</translation>
    </message>
    <message>
        <source>%1: back</source>
        <translation>%1：已恢复</translation>
    </message>
    <message>
        <source>%1: flapping</source>
        <translation>%1：抖动</translation>
    </message>
    <message>
        <source>%1: stopped flapping, now alive</source>
        <translation>%1：停止抖动，现已在线</translation>
    </message>
    <message>
        <source>%1: stopped flapping, now silent</source>
        <translation>%1：停止抖动，现已失联</translation>
    </message>
    <message>
        <source>Various registers</source>
        <translation>多个寄存器</translation>
    </message>
    <message>
        <source>%1: %2 of %3 silent</source>
        <translation>%1：%3 个中有 %2 个失联</translation>
    </message>
    <message>
        <source>%1: %2 back</source>
        <translation>%1：%2 个已恢复</translation>
    </message>
    <message>
        <source>%1: %2 of %3 flapping</source>
        <translation>%1：%3 个中有 %2 个抖动</translation>
    </message>
    <message>
        <source>%1: %2 stopped flapping, now alive</source>
        <translation>%1：%2 个停止抖动，现已在线</translation>
    </message>
    <message>
        <source>%1: %2 stopped flapping, now silent</source>
        <translation>%1：%2 个停止抖动，现已失联</translation>
    </message>
    <message>
        <source>%1; %2 still silent: %3</source>
        <translation>%1；%2 个仍然失联：%3</translation>
    </message>
    <message>
        <source>%1; each %2</source>
        <translation>%1；每个都%2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>refreshes every %1; its TTL is %2</source>
        <translation>每 %1刷新一次；其 TTL 为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long; the longest duration is 2562047h</source>
        <translation>“%1”太长；最长时长为 2562047h</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean minutes or months; write minutes like 5m and days like 30d</source>
        <translation>“%1”可能表示分钟或月；分钟请写成 5m，天请写成 30d</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration; write it like 500ms, 1.5s, 10m or 1h30m</source>
        <translation>“%1”不是时长；请写成 500ms、1.5s、10m 或 1h30m</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative; write a TTL like 10s</source>
        <translation>“%1”是负数；TTL 请写成 10s 的形式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be more than zero; write it like 10m</source>
        <translation>“%1”必须大于零；请写成 10m 的形式</translation>
    </message>
    <message>
        <source>the nesting is deeper than %1</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>this is not a JSON value in UTF-8</source>
        <translation>这不是 UTF-8 编码的 JSON 值</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>there is more after the end of the value</source>
        <translation>值结束后还有多余内容</translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation>应为带双引号的键</translation>
    </message>
    <message>
        <source>expected a colon</source>
        <translation>应为冒号</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>应为逗号或 %1</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>应为%1，而不是%2</translation>
    </message>
    <message>
        <source>invalid JSON: the text ends too early</source>
        <translation>JSON 无效：文本过早结束</translation>
    </message>
    <message>
        <source>invalid JSON at byte %1, near &apos;%2&apos;: %3</source>
        <translation>JSON 在第 %1 字节“%2”附近无效：%3</translation>
    </message>
    <message>
        <source>say which registers, like %1 or %2; an empty prefix means all</source>
        <translation>请指明寄存器，例如 %1 或 %2；空前缀表示全部</translation>
    </message>
    <message>
        <source>&quot;value&quot; is required</source>
        <translation>必须提供 &quot;value&quot;</translation>
    </message>
    <message>
        <source>say for how long, like %1</source>
        <translation>请指明时长，例如 %1</translation>
    </message>
    <message>
        <source>the value and metadata are larger than %1 bytes</source>
        <translation>值和元数据超过 %1 字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不是以下之一：%2</translation>
    </message>
    <message>
        <source>expected milliseconds, not %1</source>
        <translation>应为毫秒数，而不是 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number above zero</source>
        <translation>“%1”不是大于零的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time stamp</source>
        <translation>“%1”不是时间戳</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 has the wrong quotes; write &quot;%2&quot;</source>
        <translation>%1 的引号不正确；请写成 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1; write JSON like %2, with straight double quotes</source>
        <translation>%1；请使用英文直双引号，把 JSON 写成 %2 的形式</translation>
    </message>
    <message>
        <source>%1 is not a JSON number; write a number like %2, or text like &quot;%1&quot;</source>
        <translation>%1 不是 JSON 数字；数字请写成 %2，文本请写成 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the value is empty; write null for no value, or &quot;&quot; for empty text</source>
        <translation>值为空；没有值请写 null，空文本请写 &quot;&quot;</translation>
    </message>
    <message>
        <source>the body has no &quot;registers&quot;; write it like %1</source>
        <translation>请求体中缺少 &quot;registers&quot;；请写成 %1 的形式</translation>
    </message>
    <message>
        <source>register &quot;%1&quot;: %2</source>
        <translation>寄存器“%1”：%2</translation>
    </message>
    <message>
        <source>register &quot;%1&quot;, field &quot;%2&quot;: %3</source>
        <translation>寄存器“%1”，字段“%2”：%3</translation>
    </message>
    <message>
        <source>the field &quot;value&quot; is missing</source>
        <translation>缺少字段 &quot;value&quot;</translation>
    </message>
    <message>
        <source>a name is required, as in /provider?name=temperature</source>
        <translation>必须提供名称，例如 /provider?name=temperature</translation>
    </message>
    <message>
        <source>cannot create the folder %1; name another place with --store</source>
        <translation>无法创建文件夹 %1；请用 --store 指定其他位置</translation>
    </message>
    <message>
        <source>--store takes &quot;memory&quot;, a file, redis://HOST:PORT/DB or redis+sentinel://HOST:PORT/NAME; write ./ before a file name with a colon</source>
        <translation>--store 接受“memory”、文件、redis://HOST:PORT/DB 或 redis+sentinel://HOST:PORT/NAME；含冒号的文件名前请加 ./</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is not a regwatch store, or its start is damaged</source>
        <translation>它不是 regwatch 存储，或其开头已损坏</translation>
    </message>
    <message>
        <source>it has format %1 and this regwatch reads format %2; use a newer regwatch</source>
        <translation>它的格式为 %1，而此 regwatch 读取格式 %2；请使用更新的 regwatch</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed (on Debian: libqt6sql6-sqlite)</source>
        <translation>未安装 Qt 的 SQLite 驱动（Debian 上为 libqt6sql6-sqlite）</translation>
    </message>
    <message>
        <source>cannot open the store %1: %2</source>
        <translation>无法打开存储 %1：%2</translation>
    </message>
    <message>
        <source>the last changes are lost: %1</source>
        <translation>最后的更改已丢失：%1</translation>
    </message>
    <message>
        <source>the server is starting or stopping</source>
        <translation>服务器正在启动或停止</translation>
    </message>
    <message>
        <source>cannot read the saved events: %1</source>
        <translation>无法读取已保存的事件：%1</translation>
    </message>
    <message>
        <source>the disk does not keep up: the changes of the last %1 are not saved</source>
        <translation>磁盘跟不上：最近 %1 内的更改尚未保存</translation>
    </message>
    <message>
        <source>cannot save to %1: %2</source>
        <translation>无法保存到 %1：%2</translation>
    </message>
    <message>
        <source>the server was started without --webhook</source>
        <translation>服务器启动时未指定 --webhook</translation>
    </message>
    <message>
        <source>Delayed, from %1:</source>
        <translation>延迟送达，发生于 %1：</translation>
    </message>
    <message>
        <source>Lines left out: %1</source>
        <translation>省略的行数：%1</translation>
    </message>
    <message>
        <source>the receiver refused the connection</source>
        <translation>接收方拒绝了连接</translation>
    </message>
    <message>
        <source>the receiver closed the connection without a reply</source>
        <translation>接收方未作响应就关闭了连接</translation>
    </message>
    <message>
        <source>the receiver&apos;s host name was not found</source>
        <translation>找不到接收方的主机名</translation>
    </message>
    <message>
        <source>the TLS handshake failed</source>
        <translation>TLS 握手失败</translation>
    </message>
    <message>
        <source>the receiver cannot be reached (%1)</source>
        <translation>无法连接接收方（%1）</translation>
    </message>
    <message>
        <source>the receiver answered with a redirect (HTTP %1); give the URL that it leads to</source>
        <translation>接收方返回了重定向（HTTP %1）；请提供其指向的 URL</translation>
    </message>
    <message>
        <source>the receiver answered HTTP %1</source>
        <translation>接收方返回 HTTP %1</translation>
    </message>
    <message>
        <source>the receiver did not answer within %1</source>
        <translation>接收方未在 %1 内响应</translation>
    </message>
    <message>
        <source>--store: %1</source>
        <translation>--store：%1</translation>
    </message>
    <message>
        <source>the Redis address needs HOST or HOST:PORT, with a port from 1 to 65535</source>
        <translation>Redis 地址需要 HOST 或 HOST:PORT，端口范围为 1 到 65535</translation>
    </message>
    <message>
        <source>the Redis address has a user but no password; write USER:PASSWORD@ or :PASSWORD@, or set REGWATCH_REDIS_PASSWORD</source>
        <translation>Redis 地址有用户名但没有密码；请写 USER:PASSWORD@ 或 :PASSWORD@，或设置 REGWATCH_REDIS_PASSWORD</translation>
    </message>
    <message>
        <source>name the primary that the Sentinels watch: redis+sentinel://HOST:PORT/NAME</source>
        <translation>请指明 Sentinel 监视的主节点：redis+sentinel://HOST:PORT/NAME</translation>
    </message>
    <message>
        <source>the Redis database must be a number, as in redis://HOST:PORT/0</source>
        <translation>Redis 数据库必须是数字，例如 redis://HOST:PORT/0</translation>
    </message>
    <message>
        <source>TLS to Redis is not supported; use redis:// through a local TLS tunnel</source>
        <translation>不支持通过 TLS 连接 Redis；请经本地 TLS 隧道使用 redis://</translation>
    </message>
    <message>
        <source>redis:// takes one host; for fail-over use redis+sentinel://</source>
        <translation>redis:// 只接受一个主机；故障转移请使用 redis+sentinel://</translation>
    </message>
    <message>
        <source>its reply has an unexpected form</source>
        <translation>其响应的格式不符合预期</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>它没有响应</translation>
    </message>
    <message>
        <source>its log lacks entries that this server needs</source>
        <translation>其日志缺少此服务器所需的条目</translation>
    </message>
    <message>
        <source>Redis has reached its maxmemory</source>
        <translation>Redis 已达到其 maxmemory</translation>
    </message>
    <message>
        <source>regwatch needs Redis 6.2 or later, or Valkey</source>
        <translation>regwatch 需要 Redis 6.2 或更高版本，或 Valkey</translation>
    </message>
    <message>
        <source>its maxmemory-policy, %1, could evict the registry; set it to noeviction</source>
        <translation>其 maxmemory-policy（%1）可能会淘汰注册表数据；请将其设为 noeviction</translation>
    </message>
    <message>
        <source>Redis at %1: %2</source>
        <translation>位于 %1 的 Redis：%2</translation>
    </message>
    <message>
        <source>Redis is failing over to %1</source>
        <translation>Redis 正在故障转移到 %1</translation>
    </message>
    <message>
        <source>it knows no primary called &quot;%1&quot;</source>
        <translation>它不知道名为“%1”的主节点</translation>
    </message>
    <message>
        <source>Sentinel at %1: %2</source>
        <translation>位于 %1 的 Sentinel：%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 silent, %4 of them new</source>
        <translation>%1：%3 个中有 %2 个失联，其中 %4 个为新增</translation>
    </message>
    <message>
        <source>the request line or a header contains a control character</source>
        <translation>请求行或请求头含有控制字符</translation>
    </message>
    <message>
        <source>write a percent sign in a Redis address as %25</source>
        <translation>Redis 地址中的百分号请写作 %25</translation>
    </message>
    <message>
        <source>the query has a malformed escape, &quot;%1&quot;; write a percent sign as %2</source>
        <translation>查询中的转义序列“%1”格式错误；百分号应写作 %2</translation>
    </message>
    <message>
        <source>the server has no memory for this page of events; try again later</source>
        <translation>服务器没有足够的内存提供这一页事件；请稍后重试</translation>
    </message>
    <message>
        <source>there is not enough memory to save the changes</source>
        <translation>内存不足，无法保存更改</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no unit; write it like %2s or %2ms</source>
        <translation>“%1”没有单位；请写成 %2s 或 %2ms</translation>
    </message>
    <message>
        <source>there is no such field; choose from %1</source>
        <translation>没有这个字段；请从 %1 中选择</translation>
    </message>
    <message>
        <source>it is in use by another program, probably another regwatch; watch that one with --connect, or give this one another --store</source>
        <translation>它正被另一个程序使用，很可能是另一个 regwatch；请用 --connect 查看那个实例，或为此实例指定其他 --store</translation>
    </message>
    <message>
        <source>%1 needs a token; regwatch takes one from $REGWATCH_TOKEN</source>
        <translation>%1 需要令牌；regwatch 从 $REGWATCH_TOKEN 读取令牌</translation>
    </message>
    <message>
        <source>the port is in use; choose another with --listen, or watch a running regwatch with --connect</source>
        <translation>端口已被占用；请用 --listen 另选一个，或用 --connect 查看正在运行的 regwatch</translation>
    </message>
    <message>
        <source>there is nothing at %1; /openapi.json lists the routes</source>
        <translation>%1 处没有任何内容；/openapi.json 列出了所有路由</translation>
    </message>
    <message>
        <source>“%1” needs a plain number after it, such as 30 or 0.5.</source>
        <translation>“%1”后面需要一个普通数字，例如 30 或 0.5。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>what happened, names</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>what happened, its explanation</comment>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>metadata must be an object, like %1</source>
        <translation>元数据必须是对象，例如 %1</translation>
    </message>
    <message>
        <source>%1 cannot be a TTL</source>
        <translation>%1 不能作为 TTL</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>长度超过 %1 字节</translation>
    </message>
    <message>
        <source>say which incidents by their ids, like %1</source>
        <translation>请用编号指明故障，例如 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of an incident</source>
        <translation>“%1”不是故障编号</translation>
    </message>
    <message>
        <source>&quot;from&quot; is later than &quot;to&quot;</source>
        <translation>“from”晚于“to”</translation>
    </message>
    <message>
        <source>a newer regwatch has written to the store; upgrade this one</source>
        <translation>更新版本的 regwatch 已写入存储；请升级本程序</translation>
    </message>
    <message>
        <source>%1: no longer watched</source>
        <translation>%1：不再监视</translation>
    </message>
    <message>
        <source>%1: %2 no longer watched</source>
        <translation>%1：%2 个不再监视</translation>
    </message>
    <message>
        <source>%1: acknowledged</source>
        <translation>%1：已确认</translation>
    </message>
    <message>
        <source>regwatch was not running for %1</source>
        <translation>regwatch 有 %1 未在运行</translation>
    </message>
    <message>
        <source>regwatch was stalled or suspended for %1</source>
        <translation>regwatch 停顿或休眠了 %1</translation>
    </message>
    <message>
        <source>regwatch&apos;s store took no writes for %1</source>
        <translation>regwatch 的存储曾有 %1 不接受写入</translation>
    </message>
    <message>
        <source>regwatch&apos;s store has taken no writes for %1</source>
        <translation>regwatch 的存储已有 %1 不接受写入</translation>
    </message>
    <message>
        <source>regwatch could not save for %1, and now can again</source>
        <translation>regwatch 曾有 %1 无法保存，现已恢复</translation>
    </message>
    <message>
        <source>regwatch cannot save its data</source>
        <translation>regwatch 无法保存数据</translation>
    </message>
    <message>
        <source>regwatch has room for writes again</source>
        <translation>regwatch 又有空间可供写入</translation>
    </message>
    <message>
        <source>regwatch refuses writes: it has reached --max-memory</source>
        <translation>regwatch 正在拒绝写入：已达到 --max-memory</translation>
    </message>
    <message>
        <source>%1. Registers that expired meanwhile: %2. They get time to return before they are reported.</source>
        <translation>%1。期间过期的寄存器：%2。在报告之前，会留出时间等待它们恢复。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>acknowledged, who</comment>
        <translation>%1，操作人：%2</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <comment>what happened, the outage&apos;s length</comment>
        <translation>%1，历时 %2</translation>
    </message>
    <message>
        <source>%1; regwatch itself could not listen for part of that time</source>
        <translation>%1；其间有一段时间 regwatch 自身无法接收</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time; write it like 2027-01-31, 2027-01-31 14:30, 2027-01-31T14:30:00Z or, for a week ago, 7d</source>
        <translation>“%1”不是时间；请写成 2027-01-31、2027-01-31 14:30、2027-01-31T14:30:00Z，或用 7d 表示一周前</translation>
    </message>
    <message>
        <source>%1: names that were written only once keep expiring, %2 so far</source>
        <translation>%1：只写入过一次的名称不断过期，目前已有 %2 个</translation>
    </message>
    <message>
        <source>another backup is under way; try again when it is done</source>
        <translation>另一个备份正在进行；请在其完成后重试</translation>
    </message>
    <message>
        <source>the registry was loaded anew meanwhile; try again</source>
        <translation>注册表在此期间已重新加载；请重试</translation>
    </message>
    <message>
        <source>cannot make the backup: %1</source>
        <translation>无法创建备份：%1</translation>
    </message>
    <message>
        <source>the only Redis option is ?prefix=NAME, of letters, digits and _ . : - { }</source>
        <translation>唯一的 Redis 选项是 ?prefix=NAME，由字母、数字和 _ . : - { } 组成</translation>
    </message>
    <message>
        <source>it takes no writes, since it has fewer replicas than min-replicas-to-write (NOREPLICAS)</source>
        <translation>它的副本数少于 min-replicas-to-write，因此不接受写入（NOREPLICAS）</translation>
    </message>
    <message>
        <source>it takes no writes, since it cannot save to its disk (MISCONF); see its log</source>
        <translation>它无法保存到磁盘，因此不接受写入（MISCONF）；请查看其日志</translation>
    </message>
    <message>
        <source>it is a cluster; with one shard, add ?prefix={regwatch} to the address</source>
        <translation>它是一个集群；如果只有一个分片，请在地址后添加 ?prefix={regwatch}</translation>
    </message>
    <message>
        <source>the disk does not keep up</source>
        <translation>磁盘速度跟不上</translation>
    </message>
    <message>
        <source>it has taken effect, but a restart would undo it: %1</source>
        <translation>操作已生效，但重启后会丢失：%1</translation>
    </message>
    <message>
        <source>%1; check Content-Length, which counts bytes and not characters</source>
        <translation>%1；请检查 Content-Length，它按字节而非字符计数</translation>
    </message>
    <message>
        <source>this is not an HTTP request; if it follows one, check that one&apos;s Content-Length</source>
        <translation>这不是 HTTP 请求；如果它跟在某个请求之后，请检查该请求的 Content-Length</translation>
    </message>
    <message>
        <source>this is about the whole server, and needs a token without a prefix</source>
        <translation>此操作涉及整个服务器，需要不带前缀的令牌</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside &quot;%2&quot;, to which the token is confined</source>
        <translation>“%1”不在该令牌限定的“%2”之内</translation>
    </message>
    <message>
        <source>a name is outside the token&apos;s prefix</source>
        <translation>名称不在令牌的前缀之内</translation>
    </message>
    <message>
        <source>only name=WHO and prefix=BRANCH can follow the token; a token cannot contain spaces, and a name or prefix with spaces needs straight quotes</source>
        <translation>令牌之后只能跟 name=名称 和 prefix=分支；令牌不能包含空格，含空格的名称或前缀需要用直引号括起</translation>
    </message>
    <message>
        <source>%1= is given twice</source>
        <translation>%1= 出现了两次</translation>
    </message>
    <message>
        <source>%1= is empty, too long or has a control character</source>
        <translation>%1= 为空、过长或含有控制字符</translation>
    </message>
    <message>
        <source>%1= is not UTF-8; save the file in that encoding</source>
        <translation>%1= 不是 UTF-8；请用该编码保存文件</translation>
    </message>
    <message>
        <source>prefix= takes one branch without wildcards, like prefix=site3</source>
        <translation>prefix= 只接受一个不含通配符的分支，例如 prefix=site3</translation>
    </message>
    <message>
        <source>the token is missing (one cannot start with #, name= or prefix=)</source>
        <translation>缺少令牌（令牌不能以 #、name= 或 prefix= 开头）</translation>
    </message>
    <message>
        <source>an earlier line gives this token another role, name or prefix</source>
        <translation>前面的某一行为此令牌指定了不同的角色、名称或前缀</translation>
    </message>
    <message>
        <source>JSON has no NaN or infinity; send null instead</source>
        <translation>JSON 没有 NaN 或无穷大；请改为发送 null</translation>
    </message>
    <message>
        <source>invalid JSON: %1</source>
        <translation>无效的 JSON：%1</translation>
    </message>
    <message>
        <source>the batch was interrupted, and nothing of it is kept; try again</source>
        <translation>批量写入被中断，未保留任何内容；请重试</translation>
    </message>
    <message>
        <source>Content-Encoding &quot;%1&quot; is not gzip or deflate</source>
        <translation>Content-Encoding“%1”不是 gzip 或 deflate</translation>
    </message>
    <message>
        <source>the compressed body ends too early</source>
        <translation>压缩的请求体过早结束</translation>
    </message>
    <message>
        <source>the body is not valid gzip or deflate data</source>
        <translation>请求体不是有效的 gzip 或 deflate 数据</translation>
    </message>
    <message>
        <source>a name is empty, too long or has a control character</source>
        <translation>名称为空、过长或含有控制字符</translation>
    </message>
    <message>
        <source>its value and metadata are larger than 1 MiB</source>
        <translation>其值和元数据超过 1 MiB</translation>
    </message>
    <message>
        <source>%1 from %2: %3</source>
        <comment>HTTP status, sender, cause</comment>
        <translation>%1，来自 %2：%3</translation>
    </message>
    <message>
        <source>the system has no more memory for the server</source>
        <translation>系统已没有更多内存供服务器使用</translation>
    </message>
    <message>
        <source>regwatch refuses writes</source>
        <translation>regwatch 正在拒绝写入</translation>
    </message>
    <message>
        <source>%1; writes were refused (%2)</source>
        <translation>%1；写入曾被拒绝（%2）</translation>
    </message>
    <message>
        <source>its log %1 is damaged; to start without the changes from there on, truncate that file to %2 bytes</source>
        <translation>其日志 %1 已损坏；若要舍弃损坏处之后的更改并启动，请将该文件截断为 %2 字节</translation>
    </message>
    <message>
        <source>GET /provider takes change requests and writes nothing. Send PUT or POST /provider with %1; a device that can only send a GET needs /ping/NAME?value=1</source>
        <translation>GET /provider 只领取更改请求，不写入任何内容。请发送 PUT 或 POST /provider 并附上 %1；只能发送 GET 的设备需要 /ping/NAME?value=1</translation>
    </message>
    <message>
        <source>somebody else has changed the configuration meanwhile</source>
        <translation>配置在此期间已被他人修改</translation>
    </message>
    <message>
        <source>regwatch could not deliver alerts to channel %1 for %2</source>
        <translation>regwatch 曾有 %2 无法向通道 %1 发送告警</translation>
    </message>
    <message>
        <source>regwatch cannot deliver alerts to channel %1</source>
        <translation>regwatch 无法向通道 %1 发送告警</translation>
    </message>
    <message>
        <source>regwatch could not record history for %1</source>
        <translation>regwatch 曾有 %1 无法记录历史</translation>
    </message>
    <message>
        <source>regwatch cannot record history</source>
        <translation>regwatch 无法记录历史</translation>
    </message>
    <message>
        <source>regwatch recorded only some changes in its history for %1</source>
        <translation>regwatch 曾有 %1 只在历史中记录了部分变化</translation>
    </message>
    <message>
        <source>regwatch records only some changes in its history</source>
        <translation>regwatch 只在历史中记录部分变化</translation>
    </message>
    <message>
        <source>regwatch could not hear %1 for %2</source>
        <translation>regwatch 曾有 %2 收不到 %1 的消息</translation>
    </message>
    <message>
        <source>regwatch cannot hear %1, so its devices are not judged</source>
        <translation>regwatch 收不到 %1 的消息，因此不对其设备作判断</translation>
    </message>
    <message>
        <source>regwatch left MQTT messages out for %1</source>
        <translation>regwatch 曾有 %1 略过了部分 MQTT 消息</translation>
    </message>
    <message>
        <source>regwatch leaves MQTT messages out</source>
        <translation>regwatch 正在略过部分 MQTT 消息</translation>
    </message>
    <message>
        <source>the configuration has changed since this was shown (it is at version %1, not %2); start again from `config show`</source>
        <translation>配置自显示以来已更改（现为版本 %1，而非 %2）；请从 `config show` 重新开始</translation>
    </message>
    <message>
        <source>the file is empty; to remove everything, leave the version line in it</source>
        <translation>文件为空；若要移除全部内容，请保留版本行</translation>
    </message>
    <message>
        <source>the channel&apos;s secrets were not in the backup; type them again</source>
        <translation>备份中没有该通道的机密；请重新输入</translation>
    </message>
    <message>
        <source>no channel is configured</source>
        <translation>未配置任何通道</translation>
    </message>
    <message>
        <source>there is no such channel</source>
        <translation>没有该通道</translation>
    </message>
    <message>
        <source>is longer than %1 bytes</source>
        <translation>超过 %1 字节</translation>
    </message>
    <message>
        <source>must start with %1s:// or %1://</source>
        <translation>必须以 %1s:// 或 %1:// 开头</translation>
    </message>
    <message>
        <source>contains a space or an invisible character</source>
        <translation>含有空格或不可见字符</translation>
    </message>
    <message>
        <source>contains a &quot;#&quot;; write it as %23</source>
        <translation>含有“#”；请写作 %23</translation>
    </message>
    <message>
        <source>has no valid host and port</source>
        <translation>没有有效的主机和端口</translation>
    </message>
    <message>
        <source>has an empty entry</source>
        <translation>含有空项</translation>
    </message>
    <message>
        <source>contains a line end or another control character</source>
        <translation>含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>must not start with &quot;-&quot;</source>
        <translation>不能以“-”开头</translation>
    </message>
    <message>
        <source>must end in a topic, as in https://ntfy.sh/TOPIC</source>
        <translation>必须以主题结尾，如 https://ntfy.sh/TOPIC</translation>
    </message>
    <message>
        <source>each entry must be one plain address, such as ops@example.org</source>
        <translation>每一项必须是单个地址，例如 ops@example.org</translation>
    </message>
    <message>
        <source>needs a user to go with it</source>
        <translation>需要同时提供用户名</translation>
    </message>
    <message>
        <source>must be ASCII without spaces, and without &quot;Bearer&quot; in front</source>
        <translation>必须是不含空格的 ASCII，且前面不带“Bearer”</translation>
    </message>
    <message>
        <source>contains a private key; give the certificate alone</source>
        <translation>含有私钥；请只提供证书</translation>
    </message>
    <message>
        <source>must be the certificate&apos;s own text, from &quot;%1&quot; on, and not a file&apos;s name</source>
        <translation>必须是从“%1”开始的证书文本，而不是文件名</translation>
    </message>
    <message>
        <source>&quot;+&quot; must be a whole level of a topic, and &quot;#&quot; the whole last one</source>
        <translation>“+”必须独占主题的一级，“#”必须独占最后一级</translation>
    </message>
    <message>
        <source>the configuration is larger than %1 KiB</source>
        <translation>配置超过 %1 KiB</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the configuration has a mistake</source>
        <translation>配置有误</translation>
    </message>
    <message>
        <source>give either a token or a user and password</source>
        <translation>请提供令牌或用户名和密码，二者择一</translation>
    </message>
    <message>
        <source>must be more than zero</source>
        <translation>必须大于零</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>不能为负</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>为必填项</translation>
    </message>
    <message>
        <source>is not used by this type of channel</source>
        <translation>此类通道不使用该项</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>超过 %1 项</translation>
    </message>
    <message>
        <source>mixes a hidden secret with other text; leave it as it was shown, or type all of it again</source>
        <translation>隐藏的机密与其他文本混在一起；请保持原样，或全部重新输入</translation>
    </message>
    <message>
        <source>stands for a secret that this server does not have; type it again</source>
        <translation>代表此服务器没有的机密；请重新输入</translation>
    </message>
    <message>
        <source>the URL has another scheme, host or port now, so type this secret again</source>
        <translation>URL 的协议、主机或端口已改变，请重新输入此机密</translation>
    </message>
    <message>
        <source>put the value in straight quotes, as in &quot;10m&quot;</source>
        <translation>请给值加上半角引号，如 &quot;10m&quot;</translation>
    </message>
    <message>
        <source>not valid TOML: %1</source>
        <translation>不是有效的 TOML：%1</translation>
    </message>
    <message>
        <source>has too many dots</source>
        <translation>点号过多</translation>
    </message>
    <message>
        <source>is not one of: %1</source>
        <translation>不是以下之一：%1</translation>
    </message>
    <message>
        <source>must be the number that `config show` printed</source>
        <translation>必须是 `config show` 输出的数字</translation>
    </message>
    <message>
        <source>must be written as %1</source>
        <translation>必须写作 %1</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>重复给出</translation>
    </message>
    <message>
        <source>must be a text in quotes, or a list of such</source>
        <translation>必须是带引号的文本或其列表</translation>
    </message>
    <message>
        <source>must be one text in quotes</source>
        <translation>必须是单个带引号的文本</translation>
    </message>
    <message>
        <source>Leave the version as it is: it keeps you from overwriting another&apos;s change.</source>
        <translation>请勿改动版本号：它可防止覆盖他人的更改。</translation>
    </message>
    <message>
        <source>backups leave secrets out: type this one again</source>
        <translation>备份不含机密：请重新输入此项</translation>
    </message>
    <message>
        <source>there can be at most %1</source>
        <translation>最多只能有 %1 个</translation>
    </message>
    <message>
        <source>is already taken</source>
        <translation>已被占用</translation>
    </message>
    <message>
        <source>give each name in full, like %1</source>
        <translation>请给出每个完整名称，例如 %1</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>rule &quot;%1&quot;</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>%1: breaks %2</source>
        <comment>a register, a rule</comment>
        <translation>%1：违反%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 break %4</source>
        <translation>%1：%3 个中有 %2 个违反%4</translation>
    </message>
    <message>
        <source>%1: no longer breaks %2</source>
        <translation>%1：不再违反%2</translation>
    </message>
    <message>
        <source>%1: %2 no longer break %3</source>
        <translation>%1：%2 个不再违反%3</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1：失败</translation>
    </message>
    <message>
        <source>%1: %2 of %3 failed</source>
        <translation>%1：%3 个中有 %2 个失败</translation>
    </message>
    <message>
        <source>%1: works again</source>
        <translation>%1：恢复正常</translation>
    </message>
    <message>
        <source>%1: %2 work again</source>
        <translation>%1：%2 个恢复正常</translation>
    </message>
    <message>
        <source>%1: expected, but never heard</source>
        <translation>%1：应当存在但从未收到</translation>
    </message>
    <message>
        <source>%1: %2 of %3 expected, but never heard</source>
        <translation>%1：%3 个中有 %2 个应当存在但从未收到</translation>
    </message>
    <message>
        <source>%1: heard</source>
        <translation>%1：已收到</translation>
    </message>
    <message>
        <source>%1: %2 heard</source>
        <translation>%1：已收到 %2 个</translation>
    </message>
    <message>
        <source>Still open: %1</source>
        <translation>仍未解决：%1</translation>
    </message>
    <message>
        <source>Still open after %1: %2</source>
        <translation>%1 后仍未解决：%2</translation>
    </message>
    <message>
        <source>%1 with value %2</source>
        <comment>what happened, a value</comment>
        <translation>%1，值为 %2</translation>
    </message>
    <message>
        <source>give one name on each line, in quotes if it has a comma or a semicolon</source>
        <translation>每行给出一个名称；含逗号或分号时请加引号</translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>文本不是 UTF-8</translation>
    </message>
    <message>
        <source>give each name in full; * is no wildcard here</source>
        <translation>请给出每个完整名称；* 在这里不是通配符</translation>
    </message>
    <message>
        <source>give a whole condition, such as %1</source>
        <translation>请给出完整的条件，例如 %1</translation>
    </message>
    <message>
        <source>a browser&apos;s prefetch is no heartbeat</source>
        <translation>浏览器的预加载不算心跳</translation>
    </message>
    <message>
        <source>a web page may have made this browser send it; use curl, or add token= if the server has tokens</source>
        <translation>这可能是网页让浏览器发出的；请使用 curl，或在服务器启用令牌时加上 token=</translation>
    </message>
    <message>
        <source>ttl: write a length of time with its unit, such as 90s, 15m or 25h</source>
        <translation>ttl：请写出带单位的时长，例如 90s、15m 或 25h</translation>
    </message>
    <message>
        <source>only /fail or an exit code can follow the name; write a slash in a name as %1</source>
        <translation>名称之后只能是 /fail 或退出码；名称中的斜杠请写作 %1</translation>
    </message>
    <message>
        <source>parameters follow a question mark, as in /ping/NAME?ttl=1h&amp;value=1</source>
        <translation>参数应跟在问号之后，例如 /ping/NAME?ttl=1h&amp;value=1</translation>
    </message>
    <message>
        <source>Incident %1 has ended.</source>
        <translation>故障 %1 已结束。</translation>
    </message>
    <message>
        <source>Alertmanager took the alert RegwatchTest (HTTP %1). Its routes decide who is told.</source>
        <translation>Alertmanager 已接收告警 RegwatchTest（HTTP %1）。通知谁由其路由决定。</translation>
    </message>
    <message>
        <source>the receiver denied access (HTTP %1); check the token, password or URL</source>
        <translation>接收方拒绝访问（HTTP %1）；请检查令牌、密码或 URL</translation>
    </message>
    <message>
        <source>the receiver does not know the URL (HTTP %1)</source>
        <translation>接收方不认识该 URL（HTTP %1）</translation>
    </message>
    <message>
        <source>the mail server cannot take the message now (SMTP %1)</source>
        <translation>邮件服务器暂时无法接收该消息（SMTP %1）</translation>
    </message>
    <message>
        <source>the mail server denied access (SMTP %1); check the user and password</source>
        <translation>邮件服务器拒绝访问（SMTP %1）；请检查用户名和密码</translation>
    </message>
    <message>
        <source>the mail server refused the message, its sender or its recipients (SMTP %1)</source>
        <translation>邮件服务器拒绝了该消息、其发件人或收件人（SMTP %1）</translation>
    </message>
    <message>
        <source>The mail server took the message (SMTP %1). Check that it arrives, and not as spam.</source>
        <translation>邮件服务器已接收该消息（SMTP %1）。请确认它已送达，且未被当作垃圾邮件。</translation>
    </message>
    <message>
        <source>This is a test of the channel. Nothing is wrong.</source>
        <translation>这是一条通道测试消息，没有发生故障。</translation>
    </message>
    <message>
        <source>%1 [incident %2]</source>
        <translation>%1 [故障 %2]</translation>
    </message>
    <message>
        <source>Test from regwatch</source>
        <translation>来自 regwatch 的测试</translation>
    </message>
    <message>
        <source>ntfy took the message (HTTP %1). Phones that subscribe to the topic should show it.</source>
        <translation>ntfy 已接收该消息（HTTP %1）。订阅该主题的手机应会显示它。</translation>
    </message>
    <message>
        <source>Teams answered HTTP %1, as it does even when its workflow then fails. Look for the message in Teams.</source>
        <translation>Teams 返回了 HTTP %1；即使其工作流随后失败，它也会这样应答。请在 Teams 中查看该消息。</translation>
    </message>
    <message>
        <source>the mail server refused some of the recipients (SMTP %1)</source>
        <translation>邮件服务器拒绝了部分收件人（SMTP %1）</translation>
    </message>
    <message>
        <source>the receiver speaks another protocol; check the URL&apos;s scheme and port</source>
        <translation>接收方使用的是其他协议；请检查 URL 的协议和端口</translation>
    </message>
    <message>
        <source>the receiver&apos;s certificate is not trusted, has expired or is for another host</source>
        <translation>接收方的证书不受信任、已过期或属于其他主机</translation>
    </message>
    <message>
        <source>the mail server offers no TLS, and the password is not sent without it</source>
        <translation>邮件服务器不提供 TLS，而没有 TLS 就不会发送密码</translation>
    </message>
    <message>
        <source>its secrets were not in the backup; enter them again</source>
        <translation>备份中没有它的机密信息；请重新输入</translation>
    </message>
    <message>
        <source>its token or an address contains a control character</source>
        <translation>它的令牌或某个地址含有控制字符</translation>
    </message>
    <message>
        <source>The receiver took the message (HTTP %1).</source>
        <translation>接收方已接收该消息（HTTP %1）。</translation>
    </message>
    <message>
        <source>the server is stopping</source>
        <translation>服务器正在停止</translation>
    </message>
    <message>
        <source>a token with a new prefix needs a restart of regwatch</source>
        <translation>带有新前缀的令牌需要重新启动 regwatch</translation>
    </message>
    <message>
        <source>%1 needs a token</source>
        <translation>%1 需要令牌</translation>
    </message>
    <message>
        <source>port %1 is in use by another program</source>
        <translation>端口 %1 已被其他程序占用</translation>
    </message>
    <message>
        <source>&quot;before&quot; must be the id of an event</source>
        <translation>&quot;before&quot; 必须是事件的 ID</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number</source>
        <translation>%1：“%2”不是整数</translation>
    </message>
    <message>
        <source>the search was given up, since the client has left</source>
        <translation>客户端已离开，搜索已放弃</translation>
    </message>
    <message>
        <source>it is in use by another program, probably another regwatch</source>
        <translation>它正被其他程序使用，可能是另一个 regwatch</translation>
    </message>
    <message>
        <source>The keychain did not give the token. Please type it.</source>
        <translation>未能从密钥环取得令牌，请手动输入。</translation>
    </message>
    <message>
        <source>You are connected, but the token is not kept: this desktop has no keychain, or it is locked. regwatch will ask for the token again when it next starts.</source>
        <translation>已连接，但令牌未保存：此桌面没有密钥环，或密钥环已锁定。regwatch 下次启动时会再次询问令牌。</translation>
    </message>
    <message>
        <source>The token is no longer used, but it could not be removed from the keychain.</source>
        <translation>该令牌不再使用，但无法将其从密钥环中删除。</translation>
    </message>
    <message>
        <source>This holds only until you quit, because %1 cannot be written.</source>
        <translation>由于无法写入 %1，此设置仅在退出前有效。</translation>
    </message>
    <message>
        <source>Cannot write the tokens file %1: %2</source>
        <translation>无法写入令牌文件 %1：%2</translation>
    </message>
    <message>
        <source>replace the no-break space with a plain one</source>
        <translation>请将不换行空格换成普通空格</translation>
    </message>
    <message>
        <source>the closing quote is missing</source>
        <translation>缺少结束引号</translation>
    </message>
    <message>
        <source>no broker is configured</source>
        <translation>未配置代理</translation>
    </message>
    <message>
        <source>a backup holds no passwords; enter the broker&apos;s again</source>
        <translation>备份不含密码；请重新输入代理的密码</translation>
    </message>
    <message>
        <source>write the broker as HOST, mqtt://HOST:PORT or mqtts://USER@HOST:PORT</source>
        <translation>请将代理写成 HOST、mqtt://HOST:PORT 或 mqtts://USER@HOST:PORT</translation>
    </message>
    <message>
        <source>a password needs a user; write the broker as USER@HOST</source>
        <translation>密码需要用户名；请将代理写成 USER@HOST</translation>
    </message>
    <message>
        <source>a CA certificate is for TLS; write the broker as mqtts://HOST</source>
        <translation>CA 证书用于 TLS；请将代理写成 mqtts://HOST</translation>
    </message>
    <message>
        <source>the broker wants a user and password</source>
        <translation>代理要求用户名和密码</translation>
    </message>
    <message>
        <source>the broker refuses the user or password</source>
        <translation>代理拒绝了用户名或密码</translation>
    </message>
    <message>
        <source>the broker refuses the subscription to &quot;%1&quot;</source>
        <translation>代理拒绝订阅“%1”</translation>
    </message>
    <message>
        <source>cannot write a temporary file: %1</source>
        <translation>无法写入临时文件：%1</translation>
    </message>
    <message>
        <source>TLS failed: %1</source>
        <translation>TLS 失败：%1</translation>
    </message>
    <message>
        <source>the broker&apos;s host name was not found</source>
        <translation>找不到代理的主机名</translation>
    </message>
    <message>
        <source>the broker does not answer</source>
        <translation>代理没有应答</translation>
    </message>
    <message>
        <source>the broker closed the connection</source>
        <translation>代理关闭了连接</translation>
    </message>
    <message>
        <source>that port does not speak %1</source>
        <translation>该端口不支持 %1</translation>
    </message>
    <message>
        <source>it follows at most %1 topics, and has no room for &quot;%2&quot; and others</source>
        <translation>最多跟踪 %1 个主题，已容纳不下“%2”等主题</translation>
    </message>
    <message>
        <source>Subscribed to %1. Topics heard in the first second: %2.</source>
        <translation>已订阅 %1。第一秒内收到的主题数：%2。</translation>
    </message>
    <message>
        <source>But for this run, --mqtt names the broker.</source>
        <translation>但本次运行的代理由 --mqtt 指定。</translation>
    </message>
    <message>
        <source>its bridge is offline</source>
        <translation>其网桥已离线</translation>
    </message>
    <message>
        <source>they come faster than it can take them</source>
        <translation>消息到达的速度超过了处理能力</translation>
    </message>
    <message>
        <source>the names of the registers alone need more than --max-history</source>
        <translation>仅寄存器的名称就超过了 --max-history</translation>
    </message>
    <message>
        <source>it is not open</source>
        <translation>它尚未打开</translation>
    </message>
    <message>
        <source>cannot use the history %1: %2</source>
        <translation>无法使用历史记录 %1：%2</translation>
    </message>
    <message>
        <source>the history was damaged, and starts anew; delete or move the old one, %1</source>
        <translation>历史记录已损坏，现重新开始；请删除或移走旧文件 %1</translation>
    </message>
    <message>
        <source>it is in use by another program; give this server another --history</source>
        <translation>它正被另一个程序使用；请为此服务器指定另一个 --history</translation>
    </message>
    <message>
        <source>it is not a history, or its start is damaged; move it away to start anew</source>
        <translation>它不是历史记录文件，或其开头已损坏；将它移走即可重新开始</translation>
    </message>
    <message>
        <source>more registers change than it can record each second</source>
        <translation>每秒变化的寄存器多于它能记录的数量</translation>
    </message>
    <message>
        <source>names that were written only once have used up their share</source>
        <translation>只写入过一次的名称已用完其份额</translation>
    </message>
    <message>
        <source>more registers come and go than it can record</source>
        <translation>出现和消失的寄存器多于它能记录的数量</translation>
    </message>
    <message>
        <source>this server keeps no history: it runs with --history off</source>
        <translation>此服务器不保留历史记录：它以 --history off 运行</translation>
    </message>
    <message>
        <source>the history is busy; try again later</source>
        <translation>历史记录正忙；请稍后再试</translation>
    </message>
    <message>
        <source>must be one comparison; put quotes around a field or a text with special characters</source>
        <translation>只能是一个比较；含特殊字符的字段或文本请加引号</translation>
    </message>
    <message>
        <source>&quot;unchanged&quot; stands alone: it tests the whole value, for as long as &quot;for&quot; says</source>
        <translation>&quot;unchanged&quot; 须单独使用：它检查整个值，时长由 &quot;for&quot; 指定</translation>
    </message>
    <message>
        <source>no broker is set; give --mqtt again, or remove the branch mqtt</source>
        <translation>未设置代理；请重新指定 --mqtt，或移除分支 mqtt</translation>
    </message>
    <message>
        <source>this revision of MCP is not supported</source>
        <translation>不支持此版本的 MCP</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>this is no JSON-RPC 2.0 request</source>
        <translation>这不是 JSON-RPC 2.0 请求</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot;</source>
        <translation>没有工具“%1”</translation>
    </message>
    <message>
        <source>there is no method &quot;%1&quot;</source>
        <translation>没有方法“%1”</translation>
    </message>
    <message>
        <source>the path holds a token; write it as in /ping/NAME?token=TOKEN</source>
        <translation>路径中含有令牌；请写成 /ping/NAME?token=TOKEN</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a heading; delete it and any title above it</source>
        <translation>“%1”看起来像是列标题；请删除它及其上方的标题行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a heading; delete it or, if it is a name, move it down</source>
        <translation>“%1”看起来是标题；请删除它，如果它是名称，请将其下移</translation>
    </message>
    <message>
        <source>needs a url to go with it; it does not apply to --mqtt</source>
        <translation>需要同时提供 url；它不适用于 --mqtt</translation>
    </message>
    <message>
        <source>Already over: %1</source>
        <translation>已结束：%1</translation>
    </message>
    <message>
        <source>Earlier alerts that could not be delivered: %1. See the incidents.</source>
        <translation>此前未能送达的告警：%1。请查看故障列表。</translation>
    </message>
    <message>
        <source>The list of incidents has more about regwatch itself</source>
        <translation>故障列表中还有更多关于 regwatch 自身的信息</translation>
    </message>
    <message>
        <source>history: must be on or off</source>
        <translation>history：必须是 on 或 off</translation>
    </message>
    <message>
        <source>cannot restore the history to %1: %2; to go without it, run: truncate -s %3 %4</source>
        <translation>无法将历史恢复到 %1：%2；如要放弃历史，请运行：truncate -s %3 %4</translation>
    </message>
    <message>
        <source>the end of the backup is missing</source>
        <translation>备份的末尾缺失</translation>
    </message>
    <message>
        <source>%1; to go without the history, give --no-history or history=off</source>
        <translation>%1；若不需要历史，请指定 --no-history 或 history=off</translation>
    </message>
    <message>
        <source>it takes writes again, so this server connects anew</source>
        <translation>它已恢复接受写入，因此本服务器将重新连接</translation>
    </message>
    <message>
        <source>it may have lost data, and waits for the server that has the most</source>
        <translation>它可能丢失了数据，正在等待数据最全的服务器</translation>
    </message>
</context>
<context>
    <name>regwatch::Options</name>
    <message>
        <source>cannot open a window; use --no-gui to run without one</source>
        <translation>无法打开窗口；请使用 --no-gui 以无窗口方式运行</translation>
    </message>
    <message>
        <source>--connect shows a window, and there is no display</source>
        <translation>--connect 需要显示窗口，但没有可用的显示器</translation>
    </message>
    <message>
        <source>--connect shows a window, and this regwatch was built without one</source>
        <translation>--connect 需要显示窗口，但此 regwatch 构建时未包含窗口</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level; choose debug, info, warn or error</source>
        <translation>“%1”不是日志级别；请选择 debug、info、warn 或 error</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a usable size; write it like 512MiB or 2GiB</source>
        <translation>“%1”不是可用的大小；请写成 512MiB 或 2GiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count above zero; write it like 50000</source>
        <translation>“%1”不是大于零的数量；请写成 50000 的形式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative; write it like 5m</source>
        <translation>“%1”是负数；请写成 5m 的形式</translation>
    </message>
    <message>
        <source>Run the server without a window.</source>
        <translation>以无窗口方式运行服务器。</translation>
    </message>
    <message>
        <source>Simulate a fleet of devices, and save nothing.</source>
        <translation>模拟一批设备，不保存任何内容。</translation>
    </message>
    <message>
        <source>Show a running server instead of starting one. A token comes from $REGWATCH_TOKEN.</source>
        <translation>显示正在运行的服务器，而不是新启动一个。令牌取自 $REGWATCH_TOKEN。</translation>
    </message>
    <message>
        <source>Start the window with its actions disabled.</source>
        <translation>启动窗口并禁用其中的操作。</translation>
    </message>
    <message>
        <source>Where to listen (default: port 8080 on loopback). &quot;:9000&quot; means all addresses; port 0 picks a free one.</source>
        <translation>监听位置（默认：回环地址的 8080 端口）。“:9000”表示所有地址；端口 0 表示任选空闲端口。</translation>
    </message>
    <message>
        <source>Require tokens. Each line is &quot;ROLE TOKEN&quot;; the roles are viewer, device and operator.</source>
        <translation>要求令牌。每行为“角色 令牌”；角色有 viewer、device 和 operator。</translation>
    </message>
    <message>
        <source>Let anyone who can connect read and use the device routes.</source>
        <translation>允许任何能连接的人读取并使用设备路由。</translation>
    </message>
    <message>
        <source>Also answer to this host name, as behind a reverse proxy. May be repeated.</source>
        <translation>同时响应此主机名，例如位于反向代理之后时。可重复指定。</translation>
    </message>
    <message>
        <source>&quot;memory&quot;, an SQLite file or redis://HOST:PORT/DB (default: a file in your data folder).</source>
        <translation>“memory”、SQLite 文件或 redis://HOST:PORT/DB（默认：数据文件夹中的一个文件）。</translation>
    </message>
    <message>
        <source>How long an expired register is kept (default: 5m).</source>
        <translation>过期寄存器的保留时长（默认：5m）。</translation>
    </message>
    <message>
        <source>The limit on stored data (default: 2GiB).</source>
        <translation>存储数据的上限（默认：2GiB）。</translation>
    </message>
    <message>
        <source>How many events are kept (default: 1000000).</source>
        <translation>保留的事件数量（默认：1000000）。</translation>
    </message>
    <message>
        <source>How long events are kept (default: 7d).</source>
        <translation>事件的保留时长（默认：7d）。</translation>
    </message>
    <message>
        <source>debug, info, warn or error (default: info).</source>
        <translation>debug、info、warn 或 error（默认：info）。</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>值为空</translation>
    </message>
    <message>
        <source>A registry and dashboard for JSON values that expire unless refreshed.</source>
        <translation>面向不刷新即过期的 JSON 值的注册表和仪表板。</translation>
    </message>
    <message>
        <source>Commands for a running server, each with its own --help:</source>
        <translation>用于运行中服务器的命令，各自带有 --help：</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>%1 See regwatch --help.</source>
        <translation>%1 请参阅 regwatch --help。</translation>
    </message>
    <message>
        <source>the command &quot;%1&quot; must come before any option</source>
        <translation>命令“%1”必须位于所有选项之前</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command; see regwatch --help</source>
        <translation>“%1”不是命令；请参阅 regwatch --help</translation>
    </message>
    <message>
        <source>--%1 is for a server, and --connect starts none</source>
        <translation>--%1 用于服务器，而 --connect 不会启动服务器</translation>
    </message>
    <message>
        <source>--read-only is for the window; to limit clients, give them viewer tokens</source>
        <translation>--read-only 用于窗口；要限制客户端，请给它们 viewer 令牌</translation>
    </message>
    <message>
        <source>--demo would fill the store with made-up devices; leave out --store</source>
        <translation>--demo 会用虚构的设备填充存储；请去掉 --store</translation>
    </message>
    <message>
        <source>Also show in a dialog why the program fails. For launchers.</source>
        <translation>同时在对话框中显示程序失败的原因。供启动器使用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not between 10ms and 1h</source>
        <translation>“%1”不在 10ms 到 1h 之间</translation>
    </message>
    <message>
        <source>Post alerts there. May be repeated. Better set $REGWATCH_WEBHOOK, which other users cannot see.</source>
        <translation>将告警发送到此处。可重复使用。最好设置 $REGWATCH_WEBHOOK，其他用户看不到它。</translation>
    </message>
    <message>
        <source>How long a flapping register must stay alive to settle (default: 10m).</source>
        <translation>抖动的寄存器需保持在线多久才算稳定（默认：10m）。</translation>
    </message>
    <message>
        <source>How long a register must be silent to be an incident (default: 10s).</source>
        <translation>寄存器失联多久才算故障（默认：10s）。</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation>%1 中没有 PEM 格式的证书</translation>
    </message>
    <message>
        <source>Watch this MQTT broker: HOST, or mqtts://USER@HOST:PORT. A password comes from $REGWATCH_MQTT_PASSWORD.</source>
        <translation>监视此 MQTT 代理：HOST 或 mqtts://USER@HOST:PORT。密码取自 $REGWATCH_MQTT_PASSWORD。</translation>
    </message>
    <message>
        <source>only one broker can be watched</source>
        <translation>只能监视一个代理</translation>
    </message>
    <message>
        <source>Trust this CA certificate for that broker, in place of the system&apos;s.</source>
        <translation>对该代理信任此 CA 证书，而非系统的证书。</translation>
    </message>
    <message>
        <source>it needs --mqtt</source>
        <translation>需要同时指定 --mqtt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too little; the least is 1MB</source>
        <translation>“%1”太小；至少为 1MB</translation>
    </message>
    <message>
        <source>Where past values and outages are kept, or &quot;off&quot; (default: beside the store).</source>
        <translation>历史值和中断的保存位置，或“off”（默认：在存储旁边）。</translation>
    </message>
    <message>
        <source>How long past values are kept (default: 30d).</source>
        <translation>历史值的保留时长（默认：30d）。</translation>
    </message>
    <message>
        <source>--demo would fill the history with made-up devices; leave out --history</source>
        <translation>--demo 会把虚构的设备写入历史记录；请去掉 --history</translation>
    </message>
    <message>
        <source>The limit on the history (default: 1GiB, or 256MiB in memory).</source>
        <translation>历史记录的大小上限（默认：1GiB，在内存中为 256MiB）。</translation>
    </message>
    <message>
        <source>How many silent registers stay listed after their grace period (default: 100000).</source>
        <translation>宽限期过后仍列出的失联寄存器数量（默认：100000）。</translation>
    </message>
</context>
<context>
    <name>regwatch::cli::Verb</name>
    <message>
        <source>--prefix can be given only once</source>
        <translation>--prefix 只能指定一次</translation>
    </message>
    <message>
        <source>the prefix is empty; use --all for every register</source>
        <translation>前缀为空；要选择所有寄存器请使用 --all</translation>
    </message>
    <message>
        <source>say which registers: by name, with --prefix or with --all</source>
        <translation>请指明寄存器：使用名称、--prefix 或 --all</translation>
    </message>
    <message numerus="yes">
        <source>Expired %n register(s).</source>
        <translation>
            <numerusform>已使 %n 个寄存器过期。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Released %n register(s).</source>
        <translation>
            <numerusform>已解除锁定 %n 个寄存器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n register(s).</source>
        <translation>
            <numerusform>已移除 %n 个寄存器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %n register(s).</source>
        <translation>
            <numerusform>已忽略 %n 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Muted for %1.</source>
        <translation>已静音 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Ended %n mute(s).</source>
        <translation>
            <numerusform>已结束 %n 项静音。</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing was done: %1</source>
        <translation>未执行任何操作：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) passed over: %1</source>
        <translation>
            <numerusform>跳过了 %n 个名称：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>[NAME...]</source>
        <translation>[名称...]</translation>
    </message>
    <message>
        <source>The prefix site3 covers site3 and site3.gw7, but not site30.</source>
        <translation>前缀 site3 涵盖 site3 和 site3.gw7，但不涵盖 site30。</translation>
    </message>
    <message>
        <source>All registers at or below this.</source>
        <translation>此处及其下的所有寄存器。</translation>
    </message>
    <message>
        <source>PREFIX</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>All registers.</source>
        <translation>所有寄存器。</translation>
    </message>
    <message>
        <source>Keep registers, and all below them, out of alerts for a while.</source>
        <translation>在一段时间内不对寄存器及其下级发出告警。</translation>
    </message>
    <message>
        <source>For how long. Default: 1h.</source>
        <translation>持续多久。默认：1h。</translation>
    </message>
    <message>
        <source>DURATION</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>End mutes early.</source>
        <translation>提前结束静音。</translation>
    </message>
    <message>
        <source>there is no such mute</source>
        <translation>没有这样的静音</translation>
    </message>
    <message>
        <source>Expire registers now.</source>
        <translation>立即使寄存器过期。</translation>
    </message>
    <message>
        <source>End holds early.</source>
        <translation>提前解除锁定。</translation>
    </message>
    <message>
        <source>no such register is held</source>
        <translation>没有这样的已锁定寄存器</translation>
    </message>
    <message>
        <source>there is no such register</source>
        <translation>没有这样的寄存器</translation>
    </message>
    <message>
        <source>See `regwatch %1 --help`.</source>
        <translation>请参阅 `regwatch %1 --help`。</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 不存在</translation>
    </message>
    <message>
        <source>NAME...</source>
        <translation>名称...</translation>
    </message>
    <message>
        <source>Print registers&apos; values.</source>
        <translation>输出寄存器的值。</translation>
    </message>
    <message>
        <source>One register gives its JSON value; several give name=JSON lines.</source>
        <translation>单个寄存器输出其 JSON 值；多个则逐行输出 名称=JSON。</translation>
    </message>
    <message>
        <source>Print objects with the metadata too.</source>
        <translation>输出包含元数据的对象。</translation>
    </message>
    <message>
        <source>Stay, and print each change.</source>
        <translation>持续运行并输出每次变化。</translation>
    </message>
    <message>
        <source>The server. Default: $REGISTRY, or else %1.</source>
        <translation>服务器。默认：$REGISTRY，否则为 %1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>A token, if the server needs one, is taken from $REGWATCH_TOKEN.</source>
        <translation>如果服务器需要令牌，将从 $REGWATCH_TOKEN 读取。</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many; put quotes around anything with spaces</source>
        <translation>“%1”是多余的参数；含空格的内容请加引号</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together</source>
        <translation>--%1 和 --%2 不能同时使用</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>%1; trying again</source>
        <translation>%1；正在重试</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>nothing is at or below %1; a prefix stops at dots</source>
        <translation>%1 及其下没有任何内容；前缀以点号为界</translation>
    </message>
    <message>
        <source>[PREFIX]</source>
        <translation>[前缀]</translation>
    </message>
    <message>
        <source>List registers.</source>
        <translation>列出寄存器。</translation>
    </message>
    <message>
        <source>Prints sorted name=JSON lines. The prefix site3 covers site3.gw7, but not site30.</source>
        <translation>按顺序逐行输出 名称=JSON。前缀 site3 涵盖 site3.gw7，但不涵盖 site30。</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>List the registers that fell silent and are not back.</source>
        <translation>列出已失联且尚未恢复的寄存器。</translation>
    </message>
    <message>
        <source>Print a table (the default), json or csv.</source>
        <translation>以 table（默认）、json 或 csv 格式输出。</translation>
    </message>
    <message>
        <source>the withdrawal did not reach the server</source>
        <translation>撤回未送达服务器</translation>
    </message>
    <message>
        <source>the last value did not reach the server</source>
        <translation>最后的值未送达服务器</translation>
    </message>
    <message>
        <source>a value may have at most %1 bytes</source>
        <translation>值最多为 %1 字节</translation>
    </message>
    <message>
        <source>this is not text in UTF-8</source>
        <translation>这不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>line %1 is skipped: %2</source>
        <translation>已跳过第 %1 行：%2</translation>
    </message>
    <message>
        <source>NAME [VALUE] [METADATA]</source>
        <translation>名称 [值] [元数据]</translation>
    </message>
    <message>
        <source>Publish a register and keep it alive.</source>
        <translation>发布寄存器并使其保持活动。</translation>
    </message>
    <message>
        <source>How long it lives without a refresh. Default: 5s.</source>
        <translation>不刷新时的存活时长。默认：5s。</translation>
    </message>
    <message>
        <source>Take no change requests.</source>
        <translation>不接受更改请求。</translation>
    </message>
    <message>
        <source>Go on when the input ends, and wait for a server that is not up yet.</source>
        <translation>输入结束后继续运行，并等待尚未启动的服务器。</translation>
    </message>
    <message>
        <source>Withdraw the register on stopping, so that it raises no alert.</source>
        <translation>停止时撤回寄存器，以免触发告警。</translation>
    </message>
    <message>
        <source>some events may be lost here: the server no longer has them</source>
        <translation>此处可能丢失了一些事件：服务器已不再保留它们</translation>
    </message>
    <message>
        <source>Print the lifecycle feed as JSON lines.</source>
        <translation>以 JSON 行输出生命周期事件流。</translation>
    </message>
    <message>
        <source>It starts at the oldest event that the server has kept.</source>
        <translation>从服务器保留的最早事件开始。</translation>
    </message>
    <message>
        <source>Stay, and print each new event.</source>
        <translation>持续运行并输出每个新事件。</translation>
    </message>
    <message>
        <source>Only these types, such as expired,created.</source>
        <translation>仅限这些类型，例如 expired,created。</translation>
    </message>
    <message>
        <source>TYPES</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Only registers at or below this.</source>
        <translation>仅限此处及其下的寄存器。</translation>
    </message>
    <message>
        <source>Print the server&apos;s figures and mutes as JSON.</source>
        <translation>以 JSON 输出服务器的指标和静音。</translation>
    </message>
    <message>
        <source>the server did not answer within %1</source>
        <translation>服务器未在 %1 内响应</translation>
    </message>
    <message>
        <source>%1 is absent; --force would create it</source>
        <translation>%1 不存在；使用 --force 可创建它</translation>
    </message>
    <message>
        <source>the provider did not confirm within %1: %2 is %3</source>
        <translation>提供方未在 %1 内确认：%2 为 %3</translation>
    </message>
    <message>
        <source>--ttl goes only with --force; the time to wait is --timeout</source>
        <translation>--ttl 只能与 --force 一起使用；等待时间请用 --timeout</translation>
    </message>
    <message>
        <source>NAME VALUE</source>
        <translation>名称 值</translation>
    </message>
    <message>
        <source>Ask for a new value, and wait until the provider shows it.</source>
        <translation>请求新值，并等待提供方显示该值。</translation>
    </message>
    <message>
        <source>VALUE is JSON, or a plain word, which is taken as a string.</source>
        <translation>值为 JSON，或被视为字符串的普通词语。</translation>
    </message>
    <message>
        <source>How long to wait. Default: 5s.</source>
        <translation>等待多久。默认：5s。</translation>
    </message>
    <message>
        <source>Set it as an operator, until the provider next writes.</source>
        <translation>以操作员身份设置，直到提供方下次写入。</translation>
    </message>
    <message>
        <source>With --force: restart the countdown with this TTL.</source>
        <translation>与 --force 一起使用：以此 TTL 重新开始倒计时。</translation>
    </message>
    <message>
        <source>Show consumers this value for so long, whatever the provider writes.</source>
        <translation>在此时长内向使用方显示该值，无论提供方写入什么。</translation>
    </message>
    <message>
        <source>a prefix stops at dots, and * is no wildcard</source>
        <translation>前缀以点号为界，* 不是通配符</translation>
    </message>
    <message>
        <source>Start after the event with this id; &quot;now&quot; skips the history.</source>
        <translation>从具有此 ID 的事件之后开始；“now”表示跳过历史。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation>最后出现</translation>
    </message>
    <message>
        <source>SILENT FOR</source>
        <translation>失联时长</translation>
    </message>
    <message>
        <source>LAST VALUE</source>
        <translation>最后的值</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>值</translation>
    </message>
    <message>
        <source>METADATA</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>the input ended without a value</source>
        <translation>输入已结束，但没有任何值</translation>
    </message>
    <message>
        <source>no incident is open</source>
        <translation>没有未结束的故障</translation>
    </message>
    <message>
        <source>no incident matches</source>
        <translation>没有匹配的故障</translation>
    </message>
    <message>
        <source>there is no open incident %1</source>
        <translation>没有编号为 %1 的未结束故障</translation>
    </message>
    <message>
        <source>Acknowledged incident %1.</source>
        <translation>已确认故障 %1。</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>List what is wrong, or was.</source>
        <translation>列出当前或过去的故障。</translation>
    </message>
    <message>
        <source>A time is written like 2027-01-31, &apos;2027-01-31 14:30&apos; or, for a week ago, 7d.</source>
        <translation>时间可写作 2027-01-31、&apos;2027-01-31 14:30&apos;，或用 7d 表示一周前。</translation>
    </message>
    <message>
        <source>open, closed or all. Default: open, or all if a time is given.</source>
        <translation>open、closed 或 all。默认为 open；若给出时间则为 all。</translation>
    </message>
    <message>
        <source>Only those that were open at or after this time.</source>
        <translation>仅列出在此时间或之后仍未结束的故障。</translation>
    </message>
    <message>
        <source>ID [NOTE]</source>
        <translation>ID [备注]</translation>
    </message>
    <message>
        <source>Tell colleagues that you are dealing with an incident.</source>
        <translation>告知同事你正在处理某个故障。</translation>
    </message>
    <message>
        <source>It stays open until its registers are back or dismissed.</source>
        <translation>在其寄存器恢复或被忽略之前，故障保持未结束。</translation>
    </message>
    <message>
        <source>Another way to give the note.</source>
        <translation>给出备注的另一种方式。</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 (set by an operator)</source>
        <translation>%1（由操作员设置）</translation>
    </message>
    <message>
        <source>Tell colleagues why, in the events.</source>
        <translation>在事件中向同事说明原因。</translation>
    </message>
    <message>
        <source>OPENED</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>LENGTH</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>INCIDENT</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>ACKNOWLEDGED</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>%1 is a server&apos;s store; name another file</source>
        <translation>%1 是某个服务器的存储；请指定其他文件</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>the reply is not a whole backup</source>
        <translation>响应不是完整的备份</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>--lines-only needs lines on standard input</source>
        <translation>--lines-only 需要从标准输入读取行</translation>
    </message>
    <message>
        <source>Each line of standard input is a new value. Change requests are applied and printed.
After a bad line, the register is not refreshed until a good one comes.
When the input ends, so does this, and the register is left to expire.
Without any input (/dev/null) it runs until it is stopped.</source>
        <translation>标准输入的每一行都是一个新值。更改请求会被应用并打印。
遇到无效的行后，寄存器不再刷新，直到出现有效的行。
输入结束时本命令也结束，寄存器随后过期。
没有任何输入（/dev/null）时会一直运行，直到被停止。</translation>
    </message>
    <message>
        <source>Refresh only with each line, so that it expires when the lines stop.</source>
        <translation>仅在收到新行时刷新，没有新行时即过期。</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>状态码</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>REGISTER</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>nothing was refused since the server started</source>
        <translation>服务器启动以来没有拒绝任何请求</translation>
    </message>
    <message>
        <source>List the latest requests that the server refused, and why.</source>
        <translation>列出服务器最近拒绝的请求及原因。</translation>
    </message>
    <message>
        <source>the backup leaves out the configuration&apos;s secrets; after a restore, `config show` marks those to type again</source>
        <translation>备份不含配置中的机密；恢复后 `config show` 会标出需要重新输入的项</translation>
    </message>
    <message>
        <source>The server goes on running. To restore, start one with that file as its --store.
The secrets of the configuration are left out.</source>
        <translation>服务器继续运行。如需恢复，请以该文件作为 --store 启动服务器。
配置中的机密不包含在内。</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>已更改 %1。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>The configuration is now at version %1.</source>
        <translation>配置现为版本 %1。</translation>
    </message>
    <message>
        <source>Nothing changed: the configuration stays at version %1.</source>
        <translation>没有更改：配置仍为版本 %1。</translation>
    </message>
    <message>
        <source>%1 does not work until its missing secrets are typed again</source>
        <translation>重新输入缺失的机密之前，%1 无法工作</translation>
    </message>
    <message>
        <source>Show or replace the rules and channels, or test a channel.</source>
        <translation>显示或替换规则和通道，或测试通道。</translation>
    </message>
    <message>
        <source>give each name in full; * is no wildcard here</source>
        <translation>请给出每个完整名称；* 在这里不是通配符</translation>
    </message>
    <message>
        <source>standard input has no names</source>
        <translation>标准输入中没有名称</translation>
    </message>
    <message numerus="yes">
        <source>Expecting %n register(s) within %1.</source>
        <translation>
            <numerusform>预期在 %1 内收到 %n 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Already watched: %1.</source>
        <translation>已在监视：%1。</translation>
    </message>
    <message>
        <source>Name registers that should exist, to hear of those that never do.</source>
        <translation>列出应当存在的寄存器，以便得知哪些从未出现。</translation>
    </message>
    <message>
        <source>The name - reads one name from each line of standard input. Dismiss takes one back.</source>
        <translation>名称 - 表示从标准输入的每一行读取一个名称。用 dismiss 可撤回。</translation>
    </message>
    <message>
        <source>How long their devices have. Default: 1h.</source>
        <translation>设备可用的时间。默认：1h。</translation>
    </message>
    <message>
        <source>show | apply FILE | test CHANNEL | test-mqtt</source>
        <translation>show | apply 文件 | test 通道 | test-mqtt</translation>
    </message>
    <message>
        <source>`show` prints TOML, with secrets hidden. `apply` takes that back, whole or not at all;
&quot;-&quot; is standard input. `test` sends a message and prints the answer.
`test-mqtt` connects to the broker.</source>
        <translation>`show` 输出 TOML 并隐藏机密。`apply` 将其整体应用，否则完全不应用；
“-”表示标准输入。`test` 发送一条消息并输出应答。
`test-mqtt` 连接到代理。</translation>
    </message>
    <message>
        <source>--points: &quot;%1&quot; is not a count above zero</source>
        <translation>--points：“%1”不是大于零的数量</translation>
    </message>
    <message>
        <source>the server was too busy to record every change of this period</source>
        <translation>服务器过于繁忙，未能记录此时段内的每次变化</translation>
    </message>
    <message>
        <source>nothing is recorded of %1 in this period</source>
        <translation>此时段内没有 %1 的记录</translation>
    </message>
    <message>
        <source>no register there was watched in this period</source>
        <translation>此时段内该处没有受监视的寄存器</translation>
    </message>
    <message>
        <source>Print a register&apos;s past values and outages.</source>
        <translation>输出寄存器的历史值和中断。</translation>
    </message>
    <message>
        <source>Only about this many values, with the peaks.</source>
        <translation>只取大约这么多个值，并保留峰值。</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Only this field of an object, such as motor.temp.</source>
        <translation>只取对象的这个字段，例如 motor.temp。</translation>
    </message>
    <message>
        <source>FIELD</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Print the availability of each branch, worst first.</source>
        <translation>输出各分支的可用率，最差的在前。</translation>
    </message>
    <message>
        <source>--from is later than --to</source>
        <translation>--from 晚于 --to</translation>
    </message>
    <message>
        <source>%1 has no argument &quot;%2&quot;</source>
        <translation>%1 没有参数“%2”</translation>
    </message>
    <message>
        <source>the cursor is not valid, or no longer; begin again without one</source>
        <translation>游标无效或已失效；请不带游标重新开始</translation>
    </message>
    <message>
        <source>a message can have at most %1 bytes</source>
        <translation>一条消息最多 %1 字节</translation>
    </message>
    <message>
        <source>Give an AI assistant the registers, incidents and history.</source>
        <translation>向 AI 助手提供寄存器、故障和历史。</translation>
    </message>
    <message>
        <source>It speaks the Model Context Protocol on standard input and output, with the rights of its token.</source>
        <translation>通过标准输入和输出使用 Model Context Protocol，权限与其令牌相同。</translation>
    </message>
    <message>
        <source>Start at this time. Default: the oldest kept.</source>
        <translation>从此时间开始。默认：保留的最早记录。</translation>
    </message>
    <message>
        <source>End at this time, or as this day begins. Default: now.</source>
        <translation>到此时间或这一天开始时为止。默认：现在。</translation>
    </message>
    <message>
        <source>silent for %1 so far</source>
        <translation>已静默 %1</translation>
    </message>
    <message>
        <source>silent for %1</source>
        <translation>静默了 %1</translation>
    </message>
    <message>
        <source>BRANCH</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>AVAILABILITY</source>
        <translation>可用率</translation>
    </message>
    <message>
        <source>REGISTERS</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>OUTAGES</source>
        <translation>中断次数</translation>
    </message>
    <message>
        <source>BLIND</source>
        <translation>盲区</translation>
    </message>
    <message>
        <source>MUTED</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>(all)</source>
        <translation>（全部）</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Stop listing registers that are silent or not heard.</source>
        <translation>不再列出失联或未收到的寄存器。</translation>
    </message>
    <message>
        <source>no such register is silent or expected</source>
        <translation>没有这样的失联或预期寄存器</translation>
    </message>
    <message>
        <source>no such register is live</source>
        <translation>没有这样的活动寄存器</translation>
    </message>
    <message>
        <source>SILENT</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>nothing is silent</source>
        <translation>没有失联的寄存器</translation>
    </message>
    <message>
        <source>Print a table, json or csv with the state and the time left, silent and expired registers included.</source>
        <translation>以 table、json 或 csv 格式输出状态和剩余时间，包括失联和已过期的寄存器。</translation>
    </message>
    <message>
        <source>They stay listed until they are back or dismissed.</source>
        <translation>它们会一直列出，直到恢复或被忽略。</translation>
    </message>
    <message>
        <source>Only those that had begun by this time. A date alone is its start.</source>
        <translation>仅列出在此时间之前开始的故障。只写日期表示当天开始时。</translation>
    </message>
    <message>
        <source>no register is live at or below %1; a prefix stops at dots</source>
        <translation>%1 及其下没有活动的寄存器；前缀以点号为界</translation>
    </message>
    <message>
        <source>Forget registers and their past values, with no grace period.</source>
        <translation>删除寄存器及其历史值，不保留宽限期。</translation>
    </message>
    <message>
        <source>Save the server&apos;s state, events and history in one file.</source>
        <translation>将服务器的状态、事件和历史保存到一个文件中。</translation>
    </message>
    <message>
        <source>Leave out the history, which may take a gigabyte.</source>
        <translation>不包含历史，它可能占用 1 GB。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActionDialog</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Nothing changed: this applies to none of these registers in their present state.</source>
        <translation>没有任何变化：此操作不适用于这些寄存器的当前状态。</translation>
    </message>
    <message>
        <source>Not done: %1</source>
        <translation>未执行：%1</translation>
    </message>
    <message>
        <source>Such as 30s, 10m, 1h30m or 2d</source>
        <translation>例如 30s、10m、1h30m 或 2d</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The note is longer than %1 bytes.</source>
        <translation>备注超过了 %1 字节。</translation>
    </message>
    <message>
        <source>Nothing changed: it has closed meanwhile.</source>
        <translation>没有变化：该故障已经结束。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Note for colleagues</source>
        <translation>给同事的备注</translation>
    </message>
    <message>
        <source>Nothing changed: all of these are watched already.</source>
        <translation>没有变化：这些都已在监视中。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActionText</name>
    <message>
        <source>&amp;Set Value…</source>
        <translation>设置值(&amp;S)…</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Writes the value once. A running provider overwrites it with its next refresh.</source>
        <translation>写入一次该值。运行中的提供方会在下次刷新时覆盖它。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message numerus="yes">
        <source>Set %Ln register(s).</source>
        <translation>
            <numerusform>已设置 %Ln 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hold Value…</source>
        <translation>锁定值(&amp;H)…</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>锁定 %1</translation>
    </message>
    <message>
        <source>Pins what consumers see for a time. The provider&apos;s own value returns afterwards.</source>
        <translation>在一段时间内固定使用方看到的值。之后恢复为提供方自己的值。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>锁定</translation>
    </message>
    <message numerus="yes">
        <source>Holding %Ln register(s).</source>
        <translation>
            <numerusform>已锁定 %Ln 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>锁定(&amp;H)</translation>
    </message>
    <message>
        <source>Hold for</source>
        <translation>锁定时长</translation>
    </message>
    <message>
        <source>Length of the hold</source>
        <translation>锁定时长</translation>
    </message>
    <message>
        <source>Re&amp;lease Hold</source>
        <translation>解除锁定(&amp;L)</translation>
    </message>
    <message>
        <source>Release %1?</source>
        <translation>解除锁定 %1？</translation>
    </message>
    <message>
        <source>Consumers see the provider&apos;s own value again.</source>
        <translation>使用方将重新看到提供方自己的值。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除锁定</translation>
    </message>
    <message numerus="yes">
        <source>Released %Ln register(s).</source>
        <translation>
            <numerusform>已解除锁定 %Ln 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;quest Change…</source>
        <translation>请求更改(&amp;Q)…</translation>
    </message>
    <message>
        <source>Request a change of %1</source>
        <translation>请求更改 %1</translation>
    </message>
    <message>
        <source>Asks the provider to change. Nothing changes until the device obeys.</source>
        <translation>请求提供方更改。设备执行之前不会有任何变化。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message numerus="yes">
        <source>Requested a change of %Ln register(s).</source>
        <translation>
            <numerusform>已请求更改 %Ln 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Request</source>
        <translation>请求(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mute Alerts…</source>
        <translation>静音告警(&amp;M)…</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>静音 %1</translation>
    </message>
    <message>
        <source>No alerts for these names and all below them. Expiries are still recorded.</source>
        <translation>不再对这些名称及其下级发出告警。过期仍会被记录。</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Alerts are muted.</source>
        <translation>告警已静音。</translation>
    </message>
    <message>
        <source>Mute for</source>
        <translation>静音时长</translation>
    </message>
    <message>
        <source>Length of the mute</source>
        <translation>静音时长</translation>
    </message>
    <message>
        <source>&amp;Unmute Alerts</source>
        <translation>取消静音告警(&amp;U)</translation>
    </message>
    <message>
        <source>Unmute %1?</source>
        <translation>取消静音 %1？</translation>
    </message>
    <message>
        <source>Alerts for these names and all below them resume.</source>
        <translation>恢复对这些名称及其下级的告警。</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消静音</translation>
    </message>
    <message>
        <source>Alerts are no longer muted.</source>
        <translation>告警已取消静音。</translation>
    </message>
    <message>
        <source>Dismiss %1?</source>
        <translation>忽略 %1？</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message numerus="yes">
        <source>Dismissed %Ln register(s).</source>
        <translation>
            <numerusform>已忽略 %Ln 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Expire Now…</source>
        <translation>立即过期(&amp;E)…</translation>
    </message>
    <message>
        <source>Expire %1 now?</source>
        <translation>立即使 %1 过期？</translation>
    </message>
    <message>
        <source>Consumers lose the value at once, and listeners are told. A provider that is still running creates its register again with its next refresh.</source>
        <translation>使用方会立即失去该值，监听方会收到通知。仍在运行的提供方会在下次刷新时重新创建其寄存器。</translation>
    </message>
    <message>
        <source>Expire</source>
        <translation>使其过期</translation>
    </message>
    <message numerus="yes">
        <source>Expired %Ln register(s).</source>
        <translation>
            <numerusform>已使 %Ln 个寄存器过期。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;O)…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln register(s).</source>
        <translation>
            <numerusform>已移除 %Ln 个寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Acknowledge…</source>
        <translation>确认(&amp;A)…</translation>
    </message>
    <message>
        <source>Acknowledge incident #%1?</source>
        <translation>确认故障 #%1？</translation>
    </message>
    <message>
        <source>Tells colleagues that you are dealing with it. It stays open until it is over.</source>
        <translation>告知同事你正在处理。故障在恢复之前保持未结束。</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message numerus="yes">
        <source>Acknowledged %Ln incident(s).</source>
        <translation>
            <numerusform>已确认 %Ln 个故障。</numerusform>
        </translation>
    </message>
    <message>
        <source>E&amp;xpect Registers…</source>
        <translation>预期寄存器(&amp;X)…</translation>
    </message>
    <message>
        <source>Expect registers</source>
        <translation>预期寄存器</translation>
    </message>
    <message>
        <source>Those that no device writes in time become an incident. Registers that exist stay as they are.</source>
        <translation>没有设备按时写入的将成为故障。已存在的寄存器保持不变。</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>预期</translation>
    </message>
    <message numerus="yes">
        <source>Expecting %Ln more register(s).</source>
        <translation>
            <numerusform>新增 %Ln 个预期寄存器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Expect within</source>
        <translation>预期时限</translation>
    </message>
    <message>
        <source>Time to be heard</source>
        <translation>首次收到的时限</translation>
    </message>
    <message>
        <source>This ends the watching: no alert comes if the device never writes again.</source>
        <translation>这会结束监视：即使设备不再写入也不会告警。</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>忽略(&amp;D)</translation>
    </message>
    <message>
        <source>Those that are silent or not heard leave the table, and their last values with them.</source>
        <translation>其中失联或未收到的寄存器将连同最后的值一起移出表格。</translation>
    </message>
    <message>
        <source>This ends the watching: a register that you expire does not count as silent, so no alert comes if its device never writes again.</source>
        <translation>这会结束监视：被手动过期的寄存器不算失联，因此即使其设备不再写入也不会告警。</translation>
    </message>
    <message>
        <source>Values, past values and holds go at once. This cannot be undone.</source>
        <translation>值、历史值以及锁定都会立即删除。此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ActivityPane</name>
    <message>
        <source>Charts, events and alerts</source>
        <translation>图表、事件和告警</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 分钟</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>Charts over %1</source>
        <translation>%1内的图表</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Closed Incidents</source>
        <translation>已结束的故障</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>拒绝记录</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AlertList</name>
    <message>
        <source>Recent alerts</source>
        <translation>最近的告警</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>没有告警</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AvailabilityTable</name>
    <message>
        <source>Availability by branch</source>
        <translation>各分支的可用性</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>可用性</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>中断次数</translation>
    </message>
    <message>
        <source>Summed over the registers</source>
        <translation>各寄存器之和</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln 个寄存器</numerusform>
        </translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation>失联时长</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::AvailabilityView</name>
    <message>
        <source>Availability over %1</source>
        <translation>%1的可用性</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 周</translation>
    </message>
    <message>
        <source>1 month</source>
        <translation>1 个月</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Go back to the branch above (Backspace)</source>
        <translation>返回上一级分支（Backspace）</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Export the figures of all that is in this branch</source>
        <translation>导出此分支中所有项的数据</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>保存 PNG…</translation>
    </message>
    <message>
        <source>Export Availability</source>
        <translation>导出可用性</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No history: %1</source>
        <translation>没有历史记录：%1</translation>
    </message>
    <message>
        <source>Nothing was recorded in this period.</source>
        <translation>此时段内没有记录。</translation>
    </message>
    <message>
        <source>These are the worst %1. The export has all.</source>
        <translation>这是最差的 %1 项。导出文件包含全部。</translation>
    </message>
    <message>
        <source>Worst first. Enter or a double click opens a row; ← and → read its strip.</source>
        <translation>最差的在前。按 Enter 或双击可打开一行；按 ← 和 → 可读取其状态条。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchChart</name>
    <message>
        <source>Ratio by branch</source>
        <translation>各分支的过期率</translation>
    </message>
    <message>
        <source>(other names)</source>
        <translation>（其他名称）</translation>
    </message>
    <message>
        <source>%1: %2 expired, %3 created</source>
        <translation>%1：过期 %2，创建 %3</translation>
    </message>
    <message>
        <source>In all, most expiries first</source>
        <translation>累计，按过期数排序</translation>
    </message>
    <message>
        <source>Nothing has expired yet</source>
        <translation>尚无过期</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchModel</name>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活动</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more…</source>
        <translation>
            <numerusform>还有 %Ln 个…</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to list more branches.</source>
        <translation>点击以列出更多分支。</translation>
    </message>
    <message>
        <source>Not heard yet: %1</source>
        <translation>尚未收到：%1</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>活动：%1</translation>
    </message>
    <message>
        <source>In open incidents: %1</source>
        <translation>处于未结故障中：%1</translation>
    </message>
    <message>
        <source>It is muted.</source>
        <translation>已静音。</translation>
    </message>
    <message>
        <source>A part of it is muted.</source>
        <translation>其中一部分已静音。</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>Silent: %1</source>
        <translation>失联：%1</translation>
    </message>
    <message>
        <source>Silent, but muted: %1</source>
        <translation>失联但已静音：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::BranchTree</name>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ChannelsPage</name>
    <message>
        <source>A channel tells somebody of the incidents of the registers that it matches.</source>
        <translation>通道会把所匹配寄存器的故障通知给相关人员。</translation>
    </message>
    <message>
        <source>Send Test</source>
        <translation>发送测试</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>ntfy, for phones</source>
        <translation>ntfy，用于手机</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>电子邮件</translation>
    </message>
    <message>
        <source>Webhook, as for Slack or Mattermost</source>
        <translation>Webhook，如 Slack 或 Mattermost</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发件人</translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation>收件人</translation>
    </message>
    <message>
        <source>One address a line</source>
        <translation>每行一个地址</translation>
    </message>
    <message>
        <source>Remind every</source>
        <translation>提醒间隔</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Such as 1h. Reminders end when somebody acknowledges the incident.</source>
        <translation>例如 1h。有人确认故障后即停止提醒。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>In place of a user and password</source>
        <translation>代替用户名和密码</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>As PEM, if the system does not trust it</source>
        <translation>PEM 格式，系统不信任时填写</translation>
    </message>
    <message>
        <source>Each alert is posted there as JSON.</source>
        <translation>每条告警都以 JSON 发送到该地址。</translation>
    </message>
    <message>
        <source>Topic URL</source>
        <translation>主题 URL</translation>
    </message>
    <message>
        <source>Subscribe to the same topic in the ntfy app. Choose one that is hard to guess.</source>
        <translation>请在 ntfy 应用中订阅同一主题。主题应难以猜到。</translation>
    </message>
    <message>
        <source>Mail server</source>
        <translation>邮件服务器</translation>
    </message>
    <message>
        <source>Or smtp://HOST:587 for STARTTLS.</source>
        <translation>或用 smtp://HOST:587 以使用 STARTTLS。</translation>
    </message>
    <message>
        <source>Workflow URL</source>
        <translation>工作流 URL</translation>
    </message>
    <message>
        <source>From a Teams workflow that a webhook request starts.</source>
        <translation>来自由 Webhook 请求触发的 Teams 工作流。</translation>
    </message>
    <message>
        <source>The address of its web page.</source>
        <translation>其网页的地址。</translation>
    </message>
    <message>
        <source>The server sends a message with these settings, saved or not.</source>
        <translation>服务器会用这些设置发送一条消息，无论是否已保存。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Not delivered: %1</source>
        <translation>未送达：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ChartFrame</name>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ChartStack</name>
    <message>
        <source>History charts</source>
        <translation>历史图表</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ClosedIncidents</name>
    <message>
        <source>Closed incidents</source>
        <translation>已结束的故障</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1，如 %2</translation>
    </message>
    <message>
        <source>A date, a date and a time, or how long ago</source>
        <translation>日期、日期加时间，或多久以前</translation>
    </message>
    <message>
        <source>The period ends before it begins.</source>
        <translation>时间段的结束早于开始。</translation>
    </message>
    <message>
        <source>Only the newest %1 are listed. Choose a branch or a period to see others.</source>
        <translation>仅列出最新的 %1 个。请选择分支或时间段以查看其他故障。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln closed incident(s)</source>
        <translation>
            <numerusform>%Ln 个已结束的故障</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ConfirmDialog</name>
    <message numerus="yes">
        <source>End %Ln mute(s)?</source>
        <translation>
            <numerusform>结束 %Ln 项静音？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Acknowledge %Ln incident(s)?</source>
        <translation>
            <numerusform>确认 %Ln 个故障？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ConnectDialog</name>
    <message>
        <source>Connect to a server</source>
        <translation>连接到服务器</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>The built-in server keeps running meanwhile.</source>
        <translation>在此期间内置服务器继续运行。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Keep the token in the desktop&apos;s keychain</source>
        <translation>将令牌保存在桌面的密钥环中</translation>
    </message>
    <message>
        <source>With a viewer&apos;s token you can look, but not act.</source>
        <translation>使用查看者令牌只能查看，不能操作。</translation>
    </message>
    <message>
        <source>The one in the keychain</source>
        <translation>使用密钥环中的令牌</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::CopyActions</name>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;Value</source>
        <translation>复制值(&amp;V)</translation>
    </message>
    <message>
        <source>Copy curl Command to &amp;Write</source>
        <translation>复制用于写入的 curl 命令(&amp;W)</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Copy &amp;curl Command to Read</source>
        <translation>复制用于读取的 curl 命令(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Heart&amp;beat URL</source>
        <translation>复制心跳 URL(&amp;B)</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::CopyField</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Dashboard</name>
    <message>
        <source>The demo opens in a window of its own.</source>
        <translation>演示将在单独的窗口中打开。</translation>
    </message>
    <message>
        <source>%1 cannot be started.</source>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>The built-in server is not running: %1</source>
        <translation>内置服务器未运行：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::DesktopNotifier</name>
    <message>
        <source>Show the Window</source>
        <translation>显示窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Still watching. Click this icon to see the window again, or quit from its menu.</source>
        <translation>仍在监视。点击此图标可重新显示窗口，或从其菜单退出。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::DetailsPane</name>
    <message>
        <source>Select a register to see its value, history and events.</source>
        <translation>选择一个寄存器以查看其值、历史和事件。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Hold…</source>
        <translation>锁定…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除锁定</translation>
    </message>
    <message>
        <source>Request…</source>
        <translation>请求…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Events of this register</source>
        <translation>此寄存器的事件</translation>
    </message>
    <message>
        <source>%1 (gone)</source>
        <translation>%1（已不存在）</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EmptyState</name>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Show All Registers</source>
        <translation>显示所有寄存器</translation>
    </message>
    <message>
        <source>No registers yet</source>
        <translation>还没有寄存器</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>No register matches</source>
        <translation>没有匹配的寄存器</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>Made-up devices, in a window of their own</source>
        <translation>虚构的设备，在单独的窗口中显示</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Show a regwatch server that runs elsewhere</source>
        <translation>显示在别处运行的 regwatch 服务器</translation>
    </message>
    <message>
        <source>Heartbeat URL…</source>
        <translation>心跳 URL…</translation>
    </message>
    <message>
        <source>Watch a job or a device that can fetch a URL</source>
        <translation>监视能够访问 URL 的任务或设备</translation>
    </message>
    <message>
        <source>Or publish one from a terminal, and watch it count down:</source>
        <translation>或者从终端发布一个，并观察其倒计时：</translation>
    </message>
    <message>
        <source>MQTT…</source>
        <translation>MQTT…</translation>
    </message>
    <message>
        <source>Watch the devices of an MQTT broker</source>
        <translation>监视 MQTT 代理上的设备</translation>
    </message>
    <message>
        <source>Nothing is silent</source>
        <translation>没有失联的寄存器</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EventLogModel</name>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Some events before this point were lost.</source>
        <translation>此前的一些事件已丢失。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>the server is too old for that</source>
        <translation>服务器版本过旧，不支持此功能</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::EventPane</name>
    <message>
        <source>Event log</source>
        <translation>事件日志</translation>
    </message>
    <message>
        <source>Filter events by type</source>
        <translation>按类型筛选事件</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>所有事件</translation>
    </message>
    <message>
        <source>Search names, operators and notes</source>
        <translation>搜索名称、操作员和备注</translation>
    </message>
    <message>
        <source>By operators</source>
        <translation>操作员的操作</translation>
    </message>
    <message>
        <source>Search the events of %1</source>
        <translation>搜索 %1 的事件</translation>
    </message>
    <message>
        <source>Cannot read older events: %1</source>
        <translation>无法读取更早的事件：%1</translation>
    </message>
    <message>
        <source>Searching for older events…</source>
        <translation>正在查找更早的事件…</translation>
    </message>
    <message>
        <source>Far back in the log. Home returns to the newest events.</source>
        <translation>已在日志的较早位置。按 Home 返回最新事件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s). The server keeps no older one.</source>
        <translation>
            <numerusform>%Ln 个事件。服务器没有更早的事件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The newest %Ln event(s). Scroll down for older ones.</source>
        <translation>
            <numerusform>最新的 %Ln 个事件。向下滚动可查看更早的事件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ExpectDialog</name>
    <message>
        <source>Paste a column from a spreadsheet</source>
        <translation>粘贴电子表格中的一列</translation>
    </message>
    <message>
        <source>Names, one on each line</source>
        <translation>名称，每行一个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln 个名称</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Export</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The server is not connected.</source>
        <translation>未连接到服务器。</translation>
    </message>
    <message>
        <source>Nothing was exported, since the events cannot be read: %1</source>
        <translation>未导出任何内容，因为无法读取事件：%1</translation>
    </message>
    <message>
        <source>the server is too old for that</source>
        <translation>服务器版本过旧，不支持此功能</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Exporter</name>
    <message>
        <source>Export progress</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Cancel Export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>Export Registers</source>
        <translation>导出寄存器</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>导出事件</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>另一个导出仍在进行。</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>用于电子表格的 CSV</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 行导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The window had not yet received all registers, so some may be absent.</source>
        <translation>窗口尚未收到全部寄存器，因此可能有缺失。</translation>
    </message>
    <message>
        <source>It has what the window knew at %1, and nothing newer.</source>
        <translation>其中是窗口在 %1 时所知的内容，不含更新的内容。</translation>
    </message>
    <message>
        <source>A filter was in effect.</source>
        <translation>已应用筛选。</translation>
    </message>
    <message>
        <source>The server has lost or retired some events in between. The file says “gap” for them.</source>
        <translation>服务器丢失或清除了其间的一些事件。文件中以“gap”标出。</translation>
    </message>
    <message>
        <source>The export may be incomplete</source>
        <translation>导出可能不完整</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::FilterBar</name>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>A part of the name, or a pattern such as site?.*.temp</source>
        <translation>名称的一部分，或 site?.*.temp 这样的模式</translation>
    </message>
    <message>
        <source>Filter by value</source>
        <translation>按值筛选</translation>
    </message>
    <message>
        <source>Filter by state</source>
        <translation>按状态筛选</translation>
    </message>
    <message>
        <source>A part of the value, or a comparison such as &gt; 30 or battery &lt; 10</source>
        <translation>值的一部分，或比较条件，如 &gt; 30 或 battery &lt; 10</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Filter by metadata</source>
        <translation>按元数据筛选</translation>
    </message>
    <message>
        <source>A part of the metadata, or a comparison such as room = cellar</source>
        <translation>元数据的一部分，或 room = cellar 这样的比较</translation>
    </message>
    <message>
        <source>Filter in %1</source>
        <translation>在 %1 中筛选</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::FormDialog</name>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>A registry and dashboard for JSON values that expire unless they are refreshed.</source>
        <translation>面向不刷新即过期的 JSON 值的注册表和仪表板。</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine-translated.</source>
        <translation>德语和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>Runs on Qt %1.</source>
        <translation>基于 Qt %1 运行。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Format</name>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, as in &quot;12.3k&quot;.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, as in &quot;1.2M&quot;.</extracomment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage, such as &quot;12.5%&quot;.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>All registers</source>
        <translation>所有寄存器</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>An event: the value was set.</extracomment>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>已解除锁定</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Unmuted</source>
        <translation>已取消静音</translation>
    </message>
    <message>
        <source>by an operator</source>
        <translation>由操作员执行</translation>
    </message>
    <message>
        <source>time was up</source>
        <translation>时间已到</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>持续 %1</translation>
    </message>
    <message>
        <source>last value %1</source>
        <translation>最后的值 %1</translation>
    </message>
    <message>
        <source>TTL ran out in or after a blind spot</source>
        <translation>TTL 已到，其间 regwatch 曾无法接收</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由 %1 执行</translation>
    </message>
    <message>
        <source>to make room</source>
        <translation>为腾出空间</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>未收到</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>已预期</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>New or back</source>
        <translation>新增或已恢复</translation>
    </message>
    <message>
        <source>Silent or expired</source>
        <translation>失联或已过期</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a register</comment>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>时隔 %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::HeartbeatDialog</name>
    <message>
        <source>Heartbeat URL</source>
        <translation>心跳 URL</translation>
    </message>
    <message>
        <source>Have a job or a device fetch this URL each time it runs. The first fetch creates the register, and you are alerted when the next does not come in time.</source>
        <translation>让任务或设备在每次运行时访问此 URL。首次访问会创建寄存器；如果下一次未按时到来，您会收到告警。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Longest silence</source>
        <translation>最长静默时间</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::HistoryView</name>
    <message>
        <source>Select up to eight registers in the table to compare their history.</source>
        <translation>在表格中选择最多八个寄存器以比较其历史。</translation>
    </message>
    <message>
        <source>History over %1</source>
        <translation>%1的历史</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 周</translation>
    </message>
    <message>
        <source>1 month</source>
        <translation>1 个月</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Go to the present and keep up with it (End)</source>
        <translation>转到当前时间并持续跟随（End）</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>分开</translation>
    </message>
    <message>
        <source>Give each line a chart of its own</source>
        <translation>每条曲线单独使用一个图表</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Choose the registers&apos; fields to plot</source>
        <translation>选择要绘制的寄存器字段</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Export every sample of this period</source>
        <translation>导出此时段的全部样本</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>导出历史</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>保存 PNG…</translation>
    </message>
    <message numerus="yes">
        <source>Eight is the most: %Ln selected register(s) left out.</source>
        <translation>
            <numerusform>最多八个：有 %Ln 个所选寄存器未显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Zoom: wheel, + and −  ·  Pan: drag, Shift+← and →  ·  Read values: point, ← and →</source>
        <translation>缩放：滚轮、+ 和 −  ·  平移：拖动、Shift+← 和 →  ·  读数：指向、← 和 →</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::IncidentModel</name>
    <message>
        <source>Muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已持续 %1</translation>
    </message>
    <message>
        <source>not acknowledged</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>确认情况</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>未收到</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::JsonView</name>
    <message>
        <source>(%1 in all; Copy Value takes the whole)</source>
        <translation>（共 %1；“复制值”可获取全部内容）</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::LiveFeed</name>
    <message>
        <source>The server does not answer.</source>
        <translation>服务器没有响应。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MainWindow</name>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Quit and stop the server?</source>
        <translation>退出并停止服务器？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The view stands at %1. The server keeps running.</source>
        <translation>视图停留在 %1。服务器继续运行。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>It can keep watching from the tray instead.</source>
        <translation>也可以让它留在托盘中继续监视。</translation>
    </message>
    <message>
        <source>To keep a server running without a window, start it with --no-gui.</source>
        <translation>要在没有窗口的情况下运行服务器，请使用 --no-gui 启动。</translation>
    </message>
    <message>
        <source>Clients are using the built-in server, and quitting stops it.</source>
        <translation>有客户端正在使用内置服务器，退出会停止它。</translation>
    </message>
    <message>
        <source>Keep Watching</source>
        <translation>继续监视</translation>
    </message>
    <message>
        <source>%1 silent</source>
        <translation>%1 个失联</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>regwatch manual</source>
        <translation>regwatch 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MenuBar</name>
    <message>
        <source>&amp;Register</source>
        <translation>寄存器(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About regwatch</source>
        <translation>关于 regwatch(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>连接(&amp;C)…</translation>
    </message>
    <message>
        <source>Show the &amp;Built-in Server</source>
        <translation>显示内置服务器(&amp;B)</translation>
    </message>
    <message>
        <source>Export &amp;Registers…</source>
        <translation>导出寄存器(&amp;R)…</translation>
    </message>
    <message>
        <source>Export &amp;Events…</source>
        <translation>导出事件(&amp;E)…</translation>
    </message>
    <message>
        <source>Save Charts as &amp;PNG…</source>
        <translation>将图表另存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Freezes the view. The server keeps running.</source>
        <translation>冻结视图。服务器继续运行。</translation>
    </message>
    <message>
        <source>&amp;All Registers</source>
        <translation>所有寄存器(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Desktop &amp;Notifications</source>
        <translation>桌面通知(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Read-only</source>
        <translation>只读(&amp;R)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Incidents</source>
        <translation>故障(&amp;I)</translation>
    </message>
    <message>
        <source>New Heart&amp;beat URL…</source>
        <translation>新建心跳 URL(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close to the Tray</source>
        <translation>关闭到托盘(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Search &amp;Events</source>
        <translation>搜索事件(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;ort By</source>
        <translation>排序方式(&amp;O)</translation>
    </message>
    <message>
        <source>Go to the &amp;Table</source>
        <translation>转到表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go to the Branches</source>
        <translation>转到分支(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Server Settings…</source>
        <translation>服务器设置(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;ilent Registers</source>
        <translation>失联的寄存器(&amp;I)</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MetricCharts</name>
    <message>
        <source>Expiration ratio</source>
        <translation>过期率</translation>
    </message>
    <message>
        <source>Registers expired ÷ registers created</source>
        <translation>过期的寄存器数 ÷ 创建的寄存器数</translation>
    </message>
    <message>
        <source>Last 5 min</source>
        <translation>最近 5 分钟</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Created and expired</source>
        <translation>创建与过期</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>Those that consumers can read</source>
        <translation>使用方可以读取的寄存器</translation>
    </message>
    <message>
        <source>Updates and reads</source>
        <translation>更新与读取</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Average TTL</source>
        <translation>平均 TTL</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Per second, averaged over %1</source>
        <translation>每秒数量，取 %1平均值</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>server off</source>
        <translation>服务器停机</translation>
    </message>
    <message>
        <source>Live registers</source>
        <translation>活动寄存器</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Of the live registers, in seconds</source>
        <translation>按活动寄存器计算，单位为秒</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MqttPage</name>
    <message>
        <source>The server listens to a broker and tells which devices fall silent. It never publishes.</source>
        <translation>服务器监听代理并报告哪些设备已静默。它从不发布消息。</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Or mqtts://HOST for TLS.</source>
        <translation>使用 TLS 时写 mqtts://HOST。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>As PEM, if the system does not trust it</source>
        <translation>PEM 格式，系统不信任时填写</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>One filter a line, such as zigbee2mqtt/#.</source>
        <translation>每行一个过滤器，例如 zigbee2mqtt/#。</translation>
    </message>
    <message>
        <source>Shortest TTL</source>
        <translation>最短 TTL</translation>
    </message>
    <message>
        <source>For TTLs that are learned from a topic&apos;s rhythm.</source>
        <translation>适用于根据主题的节奏学习到的 TTL。</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>The server connects with these settings, saved or not.</source>
        <translation>服务器将使用这些设置进行连接，无论是否已保存。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Not connected: %1</source>
        <translation>未连接：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::MqttTtlPage</name>
    <message>
        <source>A TTL given here takes the place of a declared or learned one. The first that matches counts.</source>
        <translation>此处指定的 TTL 会取代声明的或学习到的 TTL。以第一个匹配项为准。</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>One pattern a line, such as mqtt.garden.* for garden/#.</source>
        <translation>每行一个模式，例如用 mqtt.garden.* 表示 garden/#。</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Such as 30s, 10m, 1h30m or 2d</source>
        <translation>例如 30s、10m、1h30m 或 2d</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::NetworkPage</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Command for a device</source>
        <translation>供设备使用的命令</translation>
    </message>
    <message>
        <source>Who may reach the built-in server while this window runs it. The choice is kept on this computer alone.</source>
        <translation>选择在此窗口运行内置服务器时谁可以访问它。此选择仅保存在本机。</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>Every program on it may do everything.</source>
        <translation>本机上的任何程序都可以执行所有操作。</translation>
    </message>
    <message>
        <source>The network, with tokens</source>
        <translation>网络，需要令牌</translation>
    </message>
    <message>
        <source>Every device and program needs a token, on this computer too. Tokens travel unencrypted.</source>
        <translation>每个设备和程序都需要令牌，本机上的也不例外。令牌以明文传输。</translation>
    </message>
    <message>
        <source>The network, without tokens</source>
        <translation>网络，无需令牌</translation>
    </message>
    <message>
        <source>Anyone who can reach this computer may read and write registers. Only for a network that you trust.</source>
        <translation>任何能访问本机的人都可以读写寄存器。仅适用于您信任的网络。</translation>
    </message>
    <message>
        <source>Make New Tokens…</source>
        <translation>生成新令牌…</translation>
    </message>
    <message>
        <source>Replace all tokens?</source>
        <translation>替换所有令牌？</translation>
    </message>
    <message>
        <source>Every device and program is refused until it has its new token.</source>
        <translation>在取得新令牌之前，所有设备和程序都会被拒绝。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Copy Viewer&apos;s Token</source>
        <translation>复制查看者令牌</translation>
    </message>
    <message>
        <source>Copy Operator&apos;s Token</source>
        <translation>复制操作员令牌</translation>
    </message>
    <message>
        <source>The tokens are in %1, which only you can read.</source>
        <translation>令牌保存在 %1 中，只有您可以读取。</translation>
    </message>
    <message>
        <source>The window is read-only.</source>
        <translation>窗口处于只读模式。</translation>
    </message>
    <message>
        <source>regwatch was started with --listen, --tokens, --open or --allow-host. These flags win over this page; start it without them to choose here.</source>
        <translation>regwatch 启动时带有 --listen、--tokens、--open 或 --allow-host。这些选项优先于本页；要在此处选择，请不带这些选项启动。</translation>
    </message>
    <message>
        <source>These settings do not apply to the demo.</source>
        <translation>这些设置不适用于演示。</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>未作任何更改：%1</translation>
    </message>
    <message>
        <source>Now a program on this computer can publish a value like this:</source>
        <translation>目前，本机上的程序可以这样发布一个值：</translation>
    </message>
    <message>
        <source>Now a device can publish a value like this, if no firewall blocks the port:</source>
        <translation>目前，只要防火墙未拦截该端口，设备就可以这样发布一个值：</translation>
    </message>
    <message>
        <source>the port must be a number from 1 to 65535</source>
        <translation>端口必须是 1 到 65535 之间的数字</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::NoChannelBanner</name>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Set Up a Channel…</source>
        <translation>设置通道…</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>No channel is set</source>
        <translation>未设置通道</translation>
    </message>
    <message>
        <source>When something goes wrong, it shows here, but nobody will be told.</source>
        <translation>出现问题时会在此显示，但不会通知任何人。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::OpenIncidents</name>
    <message>
        <source>Open incidents</source>
        <translation>未结束的故障</translation>
    </message>
    <message>
        <source>Go to &amp;Open Incidents</source>
        <translation>转到未结束的故障(&amp;O)</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>显示更多</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open incident(s)</source>
        <translation>
            <numerusform>%Ln 个未结束的故障</numerusform>
        </translation>
    </message>
    <message>
        <source>Incidents are not known without the server</source>
        <translation>未连接服务器，故障情况未知</translation>
    </message>
    <message>
        <source>No open incidents</source>
        <translation>没有未结束的故障</translation>
    </message>
    <message>
        <source>%1 not acknowledged</source>
        <translation>%1 个未确认</translation>
    </message>
    <message>
        <source>%1 muted</source>
        <translation>%1 个已静音</translation>
    </message>
    <message>
        <source>only the newest %1 are listed</source>
        <translation>仅列出最新的 %1 个</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>This replaces: %1</source>
        <translation>这将取代：%1</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>+%1 muted</source>
        <translation>另有 %1 已静音</translation>
    </message>
    <message>
        <source>Silent, but muted or not yet overdue: %1</source>
        <translation>已失联，但已静音或尚未到报告时间：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ProblemBanners</name>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Retry Now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>The store is failing</source>
        <translation>存储出现故障</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alert(s) waiting: %1</source>
        <translation>
            <numerusform>%Ln 条告警等待发送：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stale since %1</source>
        <translation>数据自 %1 起未更新</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Retrying: %1</source>
        <translation>正在重试：%1</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>投递</translation>
    </message>
    <message>
        <source>A channel is failing</source>
        <translation>有通道出现故障</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RefusalList</name>
    <message>
        <source>Refused requests</source>
        <translation>被拒绝的请求</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发件人</translation>
    </message>
    <message>
        <source>HTTP Request</source>
        <translation>HTTP 请求</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>No refused requests</source>
        <translation>没有被拒绝的请求</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterActions</name>
    <message>
        <source>&amp;New Register…</source>
        <translation>新建寄存器(&amp;N)…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Nothing here is muted.</source>
        <translation>这里没有被静音的内容。</translation>
    </message>
    <message>
        <source>That applies to none of the selected registers.</source>
        <translation>这不适用于任何选中的寄存器。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterFacts</name>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
    <message>
        <source>Held until</source>
        <translation>锁定至</translation>
    </message>
    <message>
        <source>Provider&apos;s value</source>
        <translation>提供方的值</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>Last write</source>
        <translation>最后写入</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>%1, restarted by reads</source>
        <translation>%1，读取时重新计时</translation>
    </message>
    <message>
        <source>refresh overdue</source>
        <translation>刷新逾期</translation>
    </message>
    <message>
        <source>by an operator</source>
        <translation>由操作员执行</translation>
    </message>
    <message>
        <source>flapping</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>none seen yet</source>
        <translation>尚未观察到</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>every %1 to %2</source>
        <translation>每 %1至 %2</translation>
    </message>
    <message>
        <source>close to the TTL</source>
        <translation>接近 TTL</translation>
    </message>
    <message>
        <source>slower than the TTL allows</source>
        <translation>慢于 TTL 的要求</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>set by an operator</source>
        <translation>由操作员设置</translation>
    </message>
    <message>
        <source>Behind the hold</source>
        <translation>锁定之下的值</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最后出现</translation>
    </message>
    <message>
        <source>Write refused</source>
        <translation>写入被拒绝</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Incident #%1</source>
        <translation>故障 #%1</translation>
    </message>
    <message>
        <source>Expected since</source>
        <translation>预期起始</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>none</source>
        <comment>TTL</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>given in the settings</source>
        <translation>在设置中指定</translation>
    </message>
    <message>
        <source>declared by its device</source>
        <translation>由其设备声明</translation>
    </message>
    <message>
        <source>learned from its rhythm</source>
        <translation>根据其节奏学习得到</translation>
    </message>
    <message>
        <source>it holds until the device says otherwise</source>
        <translation>在设备另行通知前一直有效</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>TTL ran out</source>
        <translation>TTL 已耗尽</translation>
    </message>
    <message>
        <source>TTL ends</source>
        <translation>TTL 截止</translation>
    </message>
    <message>
        <source>Live since</source>
        <translation>活动起始</translation>
    </message>
    <message>
        <source>its device&apos;s last will ends it</source>
        <translation>由其设备的遗嘱消息结束</translation>
    </message>
    <message>
        <source>not watched: it has no rhythm so far, and no last will</source>
        <translation>未监视：目前没有固定节奏，也没有遗嘱消息</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最后出现</translation>
    </message>
    <message>
        <source>Last update</source>
        <translation>最后更新</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterPane</name>
    <message>
        <source>%1 selected</source>
        <translation>已选择 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln 个寄存器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Incident on show</source>
        <translation>正在显示的故障</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>返回 (Esc)</translation>
    </message>
    <message>
        <source>Incident #%1 is closed</source>
        <translation>故障 #%1 已结束</translation>
    </message>
    <message>
        <source>%1, as things are now</source>
        <translation>%1 的当前状态</translation>
    </message>
    <message>
        <source>Incident #%1</source>
        <translation>故障 #%1</translation>
    </message>
    <message>
        <source>Filter from last time</source>
        <translation>上次的筛选</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saved filters</source>
        <translation>已保存的筛选</translation>
    </message>
    <message>
        <source>Show All Registers</source>
        <translation>显示所有寄存器</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterTable</name>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RegisterText</name>
    <message>
        <source>%1, late</source>
        <extracomment>A countdown whose refresh is overdue, such as &quot;3 s, late&quot;. Keep it very short.</extracomment>
        <translation>%1，逾期</translation>
    </message>
    <message>
        <source>expired %1</source>
        <translation>%1过期</translation>
    </message>
    <message>
        <source>flapping</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已保持</translation>
    </message>
    <message>
        <source>Consumers see the held value for another %1.</source>
        <translation>使用方还将在 %1内看到锁定的值。</translation>
    </message>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>A change request waits for the provider.</source>
        <translation>有一个更改请求在等待提供方处理。</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>It raises no alerts for now.</source>
        <translation>它暂时不会触发告警。</translation>
    </message>
    <message>
        <source>sliding</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Each read restarts its TTL.</source>
        <translation>每次读取都会重新开始其 TTL。</translation>
    </message>
    <message>
        <source>Held at: %1</source>
        <translation>锁定为：%1</translation>
    </message>
    <message>
        <source>From the provider: %1</source>
        <translation>来自提供方：%1</translation>
    </message>
    <message>
        <source>Requested: %1</source>
        <translation>已请求：%1</translation>
    </message>
    <message>
        <source>The refresh due at half the TTL is late.</source>
        <translation>应在 TTL 过半时进行的刷新已逾期。</translation>
    </message>
    <message>
        <source>Consumers can read it.</source>
        <translation>使用方可以读取它。</translation>
    </message>
    <message>
        <source>An operator expired it.</source>
        <translation>操作员已使其过期。</translation>
    </message>
    <message>
        <source>Its TTL ran out.</source>
        <translation>其 TTL 已耗尽。</translation>
    </message>
    <message>
        <source>Last written at %1</source>
        <translation>最后写入于 %1</translation>
    </message>
    <message>
        <source>Set by an operator: %1</source>
        <translation>由操作员设置：%1</translation>
    </message>
    <message>
        <source>Consumers read an operator&apos;s value; the device is still silent.</source>
        <translation>使用方读到的是操作员设置的值；设备仍然失联。</translation>
    </message>
    <message>
        <source>due in %1</source>
        <extracomment>%1 is a countdown such as &quot;59 min&quot; in the first, and an age such as &quot;12 s ago&quot; in the second.</extracomment>
        <translation>%1 后到期</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>%1到期</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Its job reported a failure.</source>
        <translation>它的任务报告了失败。</translation>
    </message>
    <message>
        <source>It breaks the rule “%1”, but has not for long enough.</source>
        <translation>它违反了规则“%1”，但持续时间还不够长。</translation>
    </message>
    <message>
        <source>It no longer breaks the rule “%1”. The incident ends if that lasts.</source>
        <translation>它不再违反规则“%1”。若保持如此，故障即告结束。</translation>
    </message>
    <message>
        <source>It breaks the rule “%1”.</source>
        <translation>它违反了规则“%1”。</translation>
    </message>
    <message>
        <source>It should exist, but no device has written it yet.</source>
        <translation>它应当存在，但还没有设备写入过。</translation>
    </message>
    <message>
        <source>no TTL</source>
        <translation>无 TTL</translation>
    </message>
    <message>
        <source>It has no TTL, so it does not expire by itself.</source>
        <translation>它没有 TTL，因此不会自行过期。</translation>
    </message>
    <message>
        <source>Its device went offline.</source>
        <translation>其设备已离线。</translation>
    </message>
    <message>
        <source>ran out %1</source>
        <extracomment>%1 is &quot;just now&quot; or an age such as &quot;12 s ago&quot;.</extracomment>
        <translation>%1耗尽</translation>
    </message>
    <message>
        <source>set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Its value is an operator&apos;s.</source>
        <translation>其值由操作员设置。</translation>
    </message>
    <message>
        <source>It keeps falling silent and coming back.</source>
        <translation>它反复失联又恢复。</translation>
    </message>
    <message>
        <source>Its device went offline at %1.</source>
        <translation>其设备于 %1 离线。</translation>
    </message>
    <message>
        <source>Its TTL of %2 ran out at %1.</source>
        <translation>其 %2 的 TTL 已于 %1 耗尽。</translation>
    </message>
    <message>
        <source>Its TTL of %2 runs out at %1 unless it is refreshed.</source>
        <translation>若不刷新，其 %2 的 TTL 将于 %1 耗尽。</translation>
    </message>
    <message>
        <source>Its TTL ran out. It stays listed until it is back or dismissed.</source>
        <translation>其 TTL 已耗尽。它会一直列出，直到恢复或被忽略。</translation>
    </message>
    <message>
        <source>not watched</source>
        <translation>未监视</translation>
    </message>
    <message>
        <source>No alert will tell if its device dies. The MQTT settings can give it a TTL.</source>
        <translation>其设备失效时不会有告警。可在 MQTT 设置中为其指定 TTL。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RowFilter</name>
    <message>
        <source>All states</source>
        <translation>所有状态</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Request pending</source>
        <translation>请求待处理</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>Breaks a rule or failed</source>
        <translation>违反规则或失败</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>未收到</translation>
    </message>
    <message>
        <source>name “%1”</source>
        <translation>名称“%1”</translation>
    </message>
    <message>
        <source>value “%1”</source>
        <translation>值“%1”</translation>
    </message>
    <message>
        <source>metadata “%1”</source>
        <translation>元数据“%1”</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>失联</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RulePreview</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No register matches.</source>
        <translation>没有匹配的寄存器。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s) match</source>
        <translation>
            <numerusform>%Ln 个寄存器匹配</numerusform>
        </translation>
    </message>
    <message>
        <source>Which of them are stuck shows once the rule is saved.</source>
        <translation>保存规则后才能看出哪些卡住了。</translation>
    </message>
    <message>
        <source>Give a condition to see which would fire.</source>
        <translation>填写条件后可查看哪些会触发。</translation>
    </message>
    <message>
        <source>None would fire now.</source>
        <translation>现在都不会触发。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln would fire now</source>
        <translation>
            <numerusform>%Ln 个现在会触发</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln would fire if this lasts %1</source>
        <translation>
            <numerusform>若持续 %1，%Ln 个会触发</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>regwatch::ui::RulesPage</name>
    <message>
        <source>A rule opens an incident when a device&apos;s value meets a condition, and closes it when that ends.</source>
        <translation>设备的值满足条件时，规则会开启故障；条件不再满足时将其关闭。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What alerts will say, such as “too warm”.</source>
        <translation>告警中显示的内容，例如“温度过高”。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Such as “&gt; 30”, “= open”, “battery &lt; 10” for a field, or “unchanged” for a stuck sensor.</source>
        <translation>例如“&gt; 30”、“= open”、用于字段的“battery &lt; 10”，或用于卡住的传感器的“unchanged”。</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Such as 30s, 10m, 1h30m or 2d</source>
        <translation>例如 30s、10m、1h30m 或 2d</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SaveFilterDialog</name>
    <message>
        <source>Save this filter</source>
        <translation>保存此筛选</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SavedFilters</name>
    <message>
        <source>&amp;Saved Filters</source>
        <translation>已保存的筛选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save This Filter…</source>
        <translation>保存此筛选(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SectionForm</name>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>One pattern a line, as in the name filter: site3.*.temp</source>
        <translation>每行一个模式，与名称筛选相同：site3.*.temp</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Backups leave secrets out. Type this again.</source>
        <translation>备份不含机密。请重新输入。</translation>
    </message>
    <message>
        <source>Saved, and hidden because it is a secret. Type to replace it.</source>
        <translation>已保存，因属机密而隐藏。输入即可替换。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SectionPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>（新建）</translation>
    </message>
    <message>
        <source>There is none yet. Click Add to make one.</source>
        <translation>暂无条目。点击“添加”即可新建。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Session</name>
    <message>
        <source>The window is read-only.</source>
        <translation>窗口处于只读模式。</translation>
    </message>
    <message>
        <source>The server is not connected.</source>
        <translation>未连接到服务器。</translation>
    </message>
    <message>
        <source>Changing registers takes an operator&apos;s token.</source>
        <translation>更改寄存器需要操作员令牌。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SettingsDialog</name>
    <message>
        <source>Server settings</source>
        <translation>服务器设置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>放弃更改？</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>更改尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Not saved: somebody else has saved meanwhile. Their changes are now here beside yours; look them over and save again.</source>
        <translation>未保存：其间已有他人保存。其更改已与您的合并，请检查后再次保存。</translation>
    </message>
    <message>
        <source>The settings cannot be read: %1</source>
        <translation>无法读取设置：%1</translation>
    </message>
    <message>
        <source>Not saved: a field needs correcting.</source>
        <translation>未保存：有字段需要更正。</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>设置已保存。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有更改。</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message>
        <source>The server is not connected.</source>
        <translation>未连接到服务器。</translation>
    </message>
    <message>
        <source>Seeing and changing the settings takes an operator&apos;s token.</source>
        <translation>查看和更改设置需要操作员令牌。</translation>
    </message>
    <message>
        <source>The settings are for the whole server, and this token is confined to a branch.</source>
        <translation>设置针对整个服务器，而此令牌仅限于一个分支。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>MQTT TTLs</source>
        <translation>MQTT TTL</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::SettingsDraft</name>
    <message>
        <source>Somebody else has removed this meanwhile. Saving brings it back.</source>
        <translation>其间已有他人移除此项。保存会将其恢复。</translation>
    </message>
    <message>
        <source>You removed this, but somebody else has changed it meanwhile.</source>
        <translation>您已移除此项，但其间有他人更改了它。</translation>
    </message>
    <message>
        <source>Somebody else has cleared this meanwhile.</source>
        <translation>其间已有他人清空此项。</translation>
    </message>
    <message>
        <source>Somebody else has set this to “%1” meanwhile.</source>
        <translation>其间已有他人将此项设为“%1”。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ShortcutList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::StartDialog</name>
    <message>
        <source>Is regwatch already running?</source>
        <translation>regwatch 是否已在运行？</translation>
    </message>
    <message>
        <source>The built-in server cannot start</source>
        <translation>内置服务器无法启动</translation>
    </message>
    <message>
        <source>Show That Server</source>
        <translation>显示该服务器</translation>
    </message>
    <message>
        <source>If a regwatch server is running on port %1 of this computer, this window can show it.</source>
        <translation>如果本机端口 %1 上有 regwatch 服务器在运行，此窗口可以显示它。</translation>
    </message>
    <message>
        <source>The built-in server can start on a free port, for this computer only. You can then choose its port in the server settings.</source>
        <translation>内置服务器可以在空闲端口上启动，仅供本机使用。之后可在服务器设置中选择其端口。</translation>
    </message>
    <message>
        <source>Use a Free Port</source>
        <translation>使用空闲端口</translation>
    </message>
    <message>
        <source>The cause: %1</source>
        <translation>原因：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::StatusLine</name>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Built-in server at %1</source>
        <translation>内置服务器：%1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Read-only: no operator&apos;s token</source>
        <translation>只读：没有操作员令牌</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mute(s)</source>
        <translation>
            <numerusform>%Ln 项静音</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln connection(s)</source>
        <translation>
            <numerusform>%Ln 个连接</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open poll(s)</source>
        <translation>
            <numerusform>%Ln 个等待中的轮询</numerusform>
        </translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>已运行 %1</translation>
    </message>
    <message>
        <source>Unmute %1 (%2 left)</source>
        <translation>取消静音 %1（剩余 %2）</translation>
    </message>
    <message>
        <source>token confined to %1</source>
        <translation>令牌限定于 %1</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>%1 more: filter the table by the state Muted</source>
        <translation>另有 %1 项：请按“已静音”状态筛选表格</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Target</name>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln 个寄存器</numerusform>
        </translation>
    </message>
    <message>
        <source>all registers (%1)</source>
        <translation>所有寄存器（%1 个）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s) in %1</source>
        <translation>
            <numerusform>%1 中的 %Ln 个寄存器</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole branch, including registers that the filter hides.</source>
        <translation>整个分支，包括被筛选隐藏的寄存器。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>all registers</source>
        <translation>所有寄存器</translation>
    </message>
    <message>
        <source>All in the branch that this applies to, including registers that the filter hides.</source>
        <translation>分支中所有适用的寄存器，包括被筛选隐藏的。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::TileRow</name>
    <message>
        <source>Registers that consumers can read now.</source>
        <translation>使用方当前可以读取的寄存器。</translation>
    </message>
    <message>
        <source>Expiration ratio</source>
        <translation>过期率</translation>
    </message>
    <message>
        <source>Created / s</source>
        <translation>创建 / 秒</translation>
    </message>
    <message>
        <source>Expired / s</source>
        <translation>过期 / 秒</translation>
    </message>
    <message>
        <source>Updates / s</source>
        <translation>更新 / 秒</translation>
    </message>
    <message>
        <source>Writes by providers per second, over the last ten seconds.</source>
        <translation>最近十秒内提供方每秒的写入次数。</translation>
    </message>
    <message>
        <source>Reads / s</source>
        <translation>读取 / 秒</translation>
    </message>
    <message>
        <source>Reads by consumers per second, over the last ten seconds.</source>
        <translation>最近十秒内使用方每秒的读取次数。</translation>
    </message>
    <message>
        <source>Average TTL</source>
        <translation>平均 TTL</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>%1 since start</source>
        <translation>启动以来 %1</translation>
    </message>
    <message>
        <source>%1 flapping</source>
        <translation>%1 个抖动</translation>
    </message>
    <message>
        <source>%1 in last 5 min</source>
        <translation>最近 5 分钟 %1</translation>
    </message>
    <message>
        <source>grace period %1</source>
        <translation>宽限期 %1</translation>
    </message>
    <message>
        <source>+%1 muted</source>
        <translation>另有 %1 已静音</translation>
    </message>
    <message>
        <source>Registers expired ÷ registers created, in all. A high ratio points at TTLs that are too short, an unreliable network or failing providers.</source>
        <translation>过期寄存器总数 ÷ 创建寄存器总数。比率高说明 TTL 过短、网络不可靠或提供方出现故障。</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Live registers</source>
        <translation>活动寄存器</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>Registers whose TTL ran out and that are neither back nor dismissed. Muted ones are counted apart.</source>
        <translation>TTL 已耗尽且既未恢复也未被忽略的寄存器。已静音的单独计数。</translation>
    </message>
    <message>
        <source>Registers that were new or back, per second, over the last ten seconds.</source>
        <translation>最近十秒内每秒新增或恢复的寄存器数。</translation>
    </message>
    <message>
        <source>Registers that fell silent or expired, per second, over the last ten seconds.</source>
        <translation>最近十秒内每秒失联或过期的寄存器数。</translation>
    </message>
    <message>
        <source>The mean TTL of the live registers.</source>
        <translation>活动寄存器的平均 TTL。</translation>
    </message>
    <message>
        <source>of %1 listed</source>
        <translation>共列出 %1 个</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::TimeChart</name>
    <message>
        <source>MMM d</source>
        <extracomment>A pattern of QDate::toString(), for a day on the axis of a chart.</extracomment>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Trace</name>
    <message>
        <source>The server was too busy to record every change.</source>
        <translation>服务器过于繁忙，未能记录每次变化。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已保持</translation>
    </message>
    <message>
        <source>not watched</source>
        <translation>未监视</translation>
    </message>
    <message>
        <source>Sliding registers hold sessions, so their values are not recorded.</source>
        <translation>滑动寄存器保存会话，因此不记录其值。</translation>
    </message>
    <message>
        <source>Values over %1 KiB are not recorded.</source>
        <translation>不记录超过 %1 KiB 的值。</translation>
    </message>
    <message>
        <source>Nothing was recorded in this period.</source>
        <translation>此时段内没有记录。</translation>
    </message>
    <message>
        <source>The value has no number to plot.</source>
        <translation>该值中没有可绘制的数字。</translation>
    </message>
    <message>
        <source>There are too many outages to show them all. Zoom in to see the earlier ones.</source>
        <translation>中断次数太多，无法全部显示。请放大以查看更早的中断。</translation>
    </message>
    <message>
        <source>not watched for %1</source>
        <translation>%1未监视</translation>
    </message>
    <message>
        <source>silent %1, muted</source>
        <translation>失联 %1，已静音</translation>
    </message>
    <message>
        <source>silent %1 so far</source>
        <translation>已失联 %1</translation>
    </message>
    <message>
        <source>silent %1</source>
        <translation>失联 %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::TraceSet</name>
    <message>
        <source>No history: %1</source>
        <translation>没有历史记录：%1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::UptimeLook</name>
    <message>
        <source>Muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>未监视</translation>
    </message>
    <message>
        <source>Availability: %1</source>
        <translation>可用性：%1</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>失联</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ValueDialog</name>
    <message>
        <source>Restart the countdown with a TTL of</source>
        <translation>重新开始倒计时，TTL 为</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Too large to edit here; it stays as it is</source>
        <translation>内容过大，无法在此编辑；将保持不变</translation>
    </message>
    <message>
        <source>New register</source>
        <translation>新建寄存器</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Leave empty to hold the present value</source>
        <translation>留空则锁定当前值</translation>
    </message>
    <message>
        <source>A number, true, false, text or any JSON</source>
        <translation>数字、true、false、文本或任意 JSON</translation>
    </message>
    <message>
        <source>This register exists: its value will be replaced.</source>
        <translation>此寄存器已存在：其值将被替换。</translation>
    </message>
    <message>
        <source>This register is held: consumers see the held value until it is released.</source>
        <translation>此寄存器已锁定：解除锁定之前，使用方看到的是锁定的值。</translation>
    </message>
    <message>
        <source>Null</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>按 Shift+Enter 换行</translation>
    </message>
    <message>
        <source>Metadata must be a JSON object, such as %1</source>
        <translation>元数据必须是 JSON 对象，例如 %1</translation>
    </message>
    <message>
        <source>Expires after a TTL of</source>
        <translation>过期前的 TTL</translation>
    </message>
    <message>
        <source>This register is not live: setting it creates it anew.</source>
        <translation>此寄存器不处于活动状态：设置会重新创建它。</translation>
    </message>
    <message>
        <source>This register is not live.</source>
        <translation>此寄存器不处于活动状态。</translation>
    </message>
    <message>
        <source>This register stays silent until its device writes again.</source>
        <translation>在设备再次写入之前，此寄存器仍算失联。</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::ValuePlot</name>
    <message>
        <source>Recent values</source>
        <translation>最近的值</translation>
    </message>
    <message>
        <source>Field to plot</source>
        <translation>要绘制的字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln earlier outage(s)</source>
        <translation>
            <numerusform>以及更早的 %Ln 次中断</numerusform>
        </translation>
    </message>
    <message>
        <source>Silent for %1 so far, since %2</source>
        <translation>自 %2 起已失联 %1</translation>
    </message>
    <message>
        <source>Silent for %1 from %2</source>
        <translation>自 %2 起失联 %1</translation>
    </message>
</context>
<context>
    <name>regwatch::ui::Workspace</name>
    <message>
        <source>&amp;Headline Figures</source>
        <translation>关键指标(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>分支(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Charts and Events</source>
        <translation>图表和事件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
    <message>
        <source>That register is gone.</source>
        <translation>该寄存器已不存在。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>可用性</translation>
    </message>
</context>
</TS>
