<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Snail">
  <a:themeElements>
    <a:clrScheme name="Snail">
      <a:dk1><a:srgbClr val="{dark-1}"/></a:dk1>
      <a:lt1><a:srgbClr val="{light-1}"/></a:lt1>
      <a:dk2><a:srgbClr val="{dark-2}"/></a:dk2>
      <a:lt2><a:srgbClr val="{light-2}"/></a:lt2>
      <a:accent1><a:srgbClr val="{boundary}"/></a:accent1>
      <a:accent2><a:srgbClr val="{alarm}"/></a:accent2>
      <a:accent3><a:srgbClr val="{rule}"/></a:accent3>
      <a:accent4><a:srgbClr val="21918C"/></a:accent4>
      <a:accent5><a:srgbClr val="{highlight}"/></a:accent5>
      <a:accent6><a:srgbClr val="5EC962"/></a:accent6>
      <a:hlink><a:srgbClr val="{keyword}"/></a:hlink>
      <a:folHlink><a:srgbClr val="{literal}"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Snail">
      <a:majorFont>
        <a:latin typeface="Arial"/>
        <a:ea typeface="Malgun Gothic"/>
        <a:cs typeface=""/>
        <a:font script="Hang" typeface="Malgun Gothic"/>
      </a:majorFont>
      <a:minorFont>
        <a:latin typeface="Arial"/>
        <a:ea typeface="Malgun Gothic"/>
        <a:cs typeface=""/>
        <a:font script="Hang" typeface="Malgun Gothic"/>
      </a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Snail">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="19050"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
