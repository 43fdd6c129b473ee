      <a:lvl{level}pPr marL="{margin}" indent="{indent}" algn="l" eaLnBrk="1" latinLnBrk="0">
        <a:buChar char="•"/>
        <a:defRPr sz="{size}">
          {text-fill}
          <a:latin typeface="+mn-lt"/><a:ea typeface="+mn-ea"/><a:cs typeface="+mn-cs"/>
        </a:defRPr>
      </a:lvl{level}pPr>
