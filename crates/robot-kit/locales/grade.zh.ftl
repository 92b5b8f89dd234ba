list-separator = 、

## 评测结果

verdict-accepted = 答案正确
verdict-wrong-answer = 答案错误
verdict-presentation-error = 格式错误
verdict-runtime-error = 运行错误
verdict-time-limit = 超出时间限制
verdict-output-limit = 超出输出限制
verdict-compile-error = 编译错误

## 七项检查

about-exits = 机器人走出网格
about-loops = 机器人走进环
about-start-on-loop = 起点就在环上
about-shapes = 网格不是正方形
about-long-paths = 路径长达 25 到 100 格
about-many-grids = 一次输入多组数据，以 `0 0 0` 结束
about-wording = 输出一字不差，没有多余内容
